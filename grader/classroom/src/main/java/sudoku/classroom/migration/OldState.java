package sudoku.classroom.migration;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.record.Origin;
import sudoku.classroom.record.Outcomes;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.SiteEntry;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** The files under {@code .grader/} in which version 1.1.0 kept a class. Each has a fingerprint of its content. */
record OldState(Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Who is in the class, and its options. Version 1.0.0 did not have this file. */
    Optional<JsonNode> index() {
        Path file = folder.resolve(".grader/class.json");
        Optional<JsonNode> index = contentOf(file);
        if (index.isEmpty() && Files.exists(file)) {
            throw new BadInputException(file + " is damaged. Restore it; or delete it, and the class will be rebuilt"
                    + " from the other files.");
        }
        return index;
    }

    /** Each student whose file is sound, by their id. */
    Map<String, OldStudent> students() {
        Map<String, OldStudent> students = new TreeMap<>();
        for (Path file : Migration.filesIn(folder.resolve(".grader/students"), ".*\\.json")) {
            contentOf(file).map(OldState::studentIn)
                    .ifPresent(student -> students.put(student.submission().student().id(), student));
        }
        return students;
    }

    /** Copies all that was written for the course sites, and says whether there is a file of that. */
    boolean copySentInto(Outcomes outcomes) {
        Optional<JsonNode> sent = contentOf(folder.resolve(".grader/sent/grades.json"));
        sent.ifPresent(all -> all.path("byStudent").properties().forEach(student -> {
            textsIn(student.getValue().path("grades"))
                    .forEach(grade -> outcomes.addSentEarlier(student.getKey(), grade, ""));
            textsIn(student.getValue().path("comments"))
                    .forEach(comment -> outcomes.addSentEarlier(student.getKey(), "", comment));
        }));
        return sent.isPresent();
    }

    static List<String> textsIn(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    static Optional<String> textAt(JsonNode parent, String key) {
        return Optional.ofNullable(parent.path(key).textValue());
    }

    private static OldStudent studentIn(JsonNode saved) {
        JsonNode work = saved.path("submission");
        JsonNode who = work.path("student");
        Student student = new Student(who.path("id").asText(), who.path("name").asText(),
                Student.Status.valueOf(who.path("status").asText()), who.path("team").asText());
        List<String> doubts = new ArrayList<>(textsIn(work.path("doubts")));
        textAt(saved, "orderFlag").ifPresent(doubts::add);
        Submission submission = new Submission(student,
                work.path("sources").valueStream().map(OldState::sourceIn).toList(), textsIn(work.path("repairs")),
                OldFlags.thatHold(doubts), textAt(work, "defect"), textsIn(work.path("encodings")));
        List<OldStudent.OldEntry> entries = new ArrayList<>();
        for (JsonNode entry : saved.path("handEntries")) {
            entries.add(new OldStudent.OldEntry(entry.path("what").asText() + ": " + entry.path("entry").asText(),
                    entry.path("work").asText()));
        }
        return new OldStudent(submission, originIn(saved.path("origin")), saved.path("olderWorksheet").asText(),
                entries);
    }

    private static SourceFile sourceIn(JsonNode source) {
        return new SourceFile(source.path("path").asText(), source.path("text").asText(),
                source.path("cells").valueStream().map(cell -> new SourceFile.CodeCell(cell.path("number").asInt(),
                        cell.path("start").asInt(), cell.path("end").asInt())).toList());
    }

    private static Origin originIn(JsonNode origin) {
        JsonNode entry = origin.path("entry");
        List<SiteEntry.Attachment> attachments = entry.path("attachments").valueStream()
                .map(file -> new SiteEntry.Attachment(file.path("id").asLong(), file.path("name").asText())).toList();
        String site = siteIn(origin);
        // A file that came by mail had the time of the upload that it replaced.
        return new Origin(site, origin.path("serial").asLong(), site.isEmpty() ? 0 : origin.path("handedIn").asLong(),
                new SiteEntry(siteIn(entry), entry.path("owner").asText(), entry.path("number").asText(), attachments));
    }

    private static String siteIn(JsonNode parent) {
        return Sites.named(parent.path("site").asText()).map(CourseSite::name).orElse("");
    }

    private static Optional<JsonNode> contentOf(Path file) {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode saved = JSON.readTree(OwnedFiles.read(file));
            JsonNode content = saved.path("content");
            boolean isSound = saved.path("fingerprint").asText()
                    .equals(new Fingerprint().add(content.toString()).toString());
            return isSound ? Optional.of(content) : Optional.empty();
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
