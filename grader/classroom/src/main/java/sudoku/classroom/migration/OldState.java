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
import sudoku.classroom.record.GradeLog;
import sudoku.classroom.record.UploadMetadata;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.SiteReference;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** The files under {@code .grader/} in which version 1.1.0 kept a class. Each has a fingerprint of its content. */
record OldState(Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Who is in the class, and its options. Version 1.0.0 did not have this file. */
    Optional<OldIndex> index() {
        Path file = folder.resolve(".grader/class.json");
        Optional<JsonNode> index = contentOf(file);
        if (index.isEmpty() && Files.exists(file)) {
            throw new BadInputException(file + " is damaged. Restore it; or delete it, and the class will be rebuilt"
                    + " from the other files.");
        }
        return index.map(saved -> new OldIndex(saved, folder));
    }

    /** Each student whose file is sound, by their id. */
    Map<String, OldStudent> students() {
        Map<String, OldStudent> students = new TreeMap<>();
        for (Path file : OldFiles.endingIn(".json", folder.resolve(".grader/students"))) {
            Optional<JsonNode> saved = contentOf(file);
            if (saved.isPresent()) {
                OldStudent student = studentIn(saved.get());
                students.put(student.id(), student);
            }
        }
        return students;
    }

    /** Whether there is a sound file of what was written for the course sites. */
    boolean hasSentGrades() {
        return sentGrades().isPresent();
    }

    /** Notes all that is in that file as sent. It lists a student's grades apart from their comments. */
    void copySentInto(GradeLog gradeLog) {
        for (Map.Entry<String, JsonNode> student : sentGrades().orElseThrow().path("byStudent").properties()) {
            for (String grade : textsIn(student.getValue().path("grades"))) {
                gradeLog.addSentEarlier(student.getKey(), grade, "");
            }
            for (String comment : textsIn(student.getValue().path("comments"))) {
                gradeLog.addSentEarlier(student.getKey(), "", comment);
            }
        }
    }

    static List<String> textsIn(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private Optional<JsonNode> sentGrades() {
        return contentOf(folder.resolve(".grader/sent/grades.json"));
    }

    private static Optional<String> textAt(JsonNode parent, String key) {
        return Optional.ofNullable(parent.path(key).textValue());
    }

    private static OldStudent studentIn(JsonNode saved) {
        List<OldStudent.OldEntry> entries = new ArrayList<>();
        for (JsonNode entry : saved.path("handEntries")) {
            String text = entry.path("what").asText() + ": " + entry.path("entry").asText();
            entries.add(new OldStudent.OldEntry(text, entry.path("work").asText()));
        }
        UploadMetadata metadata = metadataIn(saved.path("origin"));
        return new OldStudent(submissionIn(saved), metadata, saved.path("olderWorksheet").asText(), entries);
    }

    private static Submission submissionIn(JsonNode saved) {
        JsonNode work = saved.path("submission");
        JsonNode who = work.path("student");
        Student.Status status = Student.Status.valueOf(who.path("status").asText());
        Student student =
                new Student(who.path("id").asText(), who.path("name").asText(), status, who.path("team").asText());
        List<SourceFile> sources = work.path("sources").valueStream().map(OldState::sourceIn).toList();
        List<String> doubts = new ArrayList<>(textsIn(work.path("doubts")));
        textAt(saved, "orderFlag").ifPresent(doubts::add);
        return new Submission(student, sources, textsIn(work.path("repairs")), OldFlags.thatHold(doubts),
                textAt(work, "defect"), textsIn(work.path("encodings")));
    }

    private static SourceFile sourceIn(JsonNode source) {
        List<SourceFile.CodeCell> cells = new ArrayList<>();
        for (JsonNode cell : source.path("cells")) {
            int number = cell.path("number").asInt();
            cells.add(new SourceFile.CodeCell(number, cell.path("start").asInt(), cell.path("end").asInt()));
        }
        return new SourceFile(source.path("path").asText(), source.path("text").asText(), cells);
    }

    private static UploadMetadata metadataIn(JsonNode saved) {
        String site = siteIn(saved);
        // A file that was added by hand had the time of the upload that it replaced, which is not its own.
        long handedIn = site.isEmpty() ? 0 : saved.path("handedIn").asLong();
        return new UploadMetadata(site, saved.path("serial").asLong(), handedIn, referenceIn(saved.path("entry")));
    }

    private static SiteReference referenceIn(JsonNode saved) {
        List<SiteReference.Attachment> attachments = new ArrayList<>();
        for (JsonNode file : saved.path("attachments")) {
            attachments.add(new SiteReference.Attachment(file.path("id").asLong(), file.path("name").asText()));
        }
        String owner = saved.path("owner").asText();
        return new SiteReference(siteIn(saved), owner, saved.path("number").asText(), attachments);
    }

    private static String siteIn(JsonNode parent) {
        return Sites.named(parent.path("site").asText()).map(CourseSite::name).orElse("");
    }

    /** What a file has, unless it is missing or does not match its fingerprint. */
    private static Optional<JsonNode> contentOf(Path file) {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode saved = JSON.readTree(OwnedFiles.read(file));
            JsonNode content = saved.path("content");
            String fingerprint = new Fingerprint().add(content.toString()).toString();
            boolean isSound = saved.path("fingerprint").asText().equals(fingerprint);
            return isSound ? Optional.of(content) : Optional.empty();
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
