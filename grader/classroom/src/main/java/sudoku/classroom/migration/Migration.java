package sudoku.classroom.migration;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.folder.Manifest;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.EntryTarget;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.Origin;
import sudoku.classroom.record.Settings;
import sudoku.classroom.record.Standing;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.UploadLog;
import sudoku.classroom.roster.Names;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.UploadReport;
import sudoku.classroom.views.FileNames;
import sudoku.classroom.views.NotebookAsJava;
import sudoku.classroom.views.SourceCopies;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.Intake;
import sudoku.grader.submission.OtherFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** One folder of format 1, read and ready to be copied into a record. */
public final class Migration {
    /** An attempt and a batch that nobody has, for an entry that was outdated already. */
    private static final long UNKNOWN = -1;

    private final ResultsFolder folder;
    private final Consumer<String> news;
    private final OldState state;
    private final Optional<JsonNode> index;
    private final OldTables tables;
    private final Map<String, OldStudent> students;

    /** Reads the folder. A student whose own file is missing or damaged is rebuilt from {@code sources/}. */
    public Migration(ResultsFolder folder, TextDecoder decoder, Consumer<String> news) {
        this.folder = folder;
        this.news = news;
        state = new OldState(folder.path());
        index = state.index();
        tables = new OldTables(folder, Manifest.in(folder.path()).map(Manifest::scores).orElse(Map.of()), decoder);
        students = state.students();
        for (String id : index.isPresent() ? idsUnder("students") : tables.handedIn()) {
            students.computeIfAbsent(id, tables::studentWith);
        }
    }

    /** The name of the assignment whose results it has. */
    public String assignmentName() {
        return index.map(saved -> saved.path("assignment").asText())
                .orElseGet(() -> Manifest.in(folder.path()).orElseThrow().assignment());
    }

    /** Whether nobody was ever graded in it. */
    public boolean isEmpty() {
        return students.isEmpty();
    }

    /** What its scores are out of, if its table says. */
    public OptionalDouble maximum() {
        return tables.rows().values().stream().mapToDouble(OldTables.GradeRow::maximum).filter(each -> each > 0).max();
    }

    /** Whether its assignment had a rule for lateness, as far as its table shows. */
    public boolean tookPointsForLateness() {
        return tables.rows().values().stream().anyMatch(OldTables.GradeRow::lostLatePoints);
    }

    /** Whether its class is the example class. Version 1.0.0 did not say, so its code is compared. */
    public boolean isExampleClassOf(Assignment assignment) {
        if (index.isPresent()) {
            return index.get().path("example").asBoolean();
        } else if (assignment.source().exampleClass().isEmpty()) {
            return false;
        }
        return codeOf(Intake.of(assignment).readClass(assignment.source().exampleClass().orElseThrow()).stream())
                .equals(codeOf(students.values().stream().map(OldStudent::submission)));
    }

    /** Copies all of it into the run that the record has started. */
    public void copyInto(ClassRecord record, Assignment assignment) {
        Settings settings = record.settings();
        Optional<OldSettings> remembered = index.map(saved -> new OldSettings(saved.path("settings"), folder.path()));
        remembered.ifPresentOrElse(old -> old.copyInto(settings),
                () -> tables.copySettingsInto(settings, assignment.title()));
        if (!state.copySentInto(record.outcomes())) {
            tables.copySentInto(record.outcomes());
        }
        FileNames names = new FileNames(students.keySet().stream());
        Map<String, UploadReport> reports = settings.export().map(Export::reports).orElse(Map.of());
        students.forEach((id, old) -> {
            copyEarlierCode(old.submission().student(), names.of(id), old, record);
            copyOtherFiles(id, names.of(id), record.uploads());
            long attempt = add(old.submission(), old.origin(), true, record.uploads());
            copyEntries(old, attempt, assignment, record);
            boolean isNewer = remembered.isPresent() && (old.origin().isMailed()
                    || old.olderWorksheet().equals(remembered.get().worksheetFingerprint()));
            if (reports.containsKey(id) && !isNewer) {
                record.annotations().addReport(id, attempt, reports.get(id));
            }
        });
        copyWhoIsOut(record.uploads());
        copyStandings(record);
        news.accept("Moved this class into " + ResultsFolder.recordIn(folder.path()) + " (students: " + students.size()
                + "). Earlier versions of the kit cannot open the folder again.");
    }

    /** The files in a folder whose names match, in order. A folder that is not there has none. */
    static List<Path> filesIn(Path place, String pattern) {
        File[] files = place.toFile().listFiles((parent, name) -> name.matches("(?!\\.)" + pattern));
        return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
    }

    /** A dropped student's last code is under {@code earlier/} too, and is theirs already. */
    private void copyEarlierCode(Student student, String name, OldStudent old, ClassRecord record) {
        List<String> last = new ArrayList<>();
        SourceCopies.forEach(old.submission().sources(), (file, text) -> last.add(text));
        for (Path place : numberedFoldersIn("earlier/" + name)) {
            List<SourceFile> sources = filesIn(place, ".*\\.java").stream()
                    .map(file -> new SourceFile(file.getFileName().toString(), textOf(file))).toList();
            boolean isTheLast = sources.stream().map(SourceFile::text).sorted().toList()
                    .equals(last.stream().sorted().toList());
            // Only code that is whole can be graded again, to see whether it was better. A notebook's copy is not.
            boolean isWhole = sources.stream().noneMatch(each -> NotebookAsJava.original(each.path(), each.text())
                    .isNotebook());
            long attempt = isTheLast ? record.uploads().newAttempt()
                    : add(Submission.of("", sources).by(student), Origin.NONE, isWhole, record.uploads());
            if (Files.exists(place.resolve("score.txt"))) {
                record.outcomes().setEarned(attempt, textOf(place.resolve("score.txt")).strip());
            }
        }
    }

    private void copyOtherFiles(String id, String name, UploadLog uploads) {
        for (Path place : numberedFoldersIn("files/" + name)) {
            uploads.addFiles(id, filesIn(place, ".*").stream().filter(Files::isRegularFile)
                    .map(file -> new OtherFile(file.getFileName().toString(), OwnedFiles.read(file))).toList());
        }
    }

    private static void copyEntries(OldStudent old, long attempt, Assignment assignment, ClassRecord record) {
        String id = old.submission().student().id();
        long batch = record.uploads().lastBatchOf(id);
        String work = StoredUpload.codeOf(old.submission().sources()) + "/" + batch;
        for (OldStudent.OldEntry entry : old.entries()) {
            double maximum = assignment.marking().byHand().stream()
                    .filter(part -> entry.text().startsWith("the mark for " + part.name() + ": "))
                    .mapToDouble(HandPart::points).sum();
            record.annotations().addEntry(id, entry.text(),
                    new EntryTarget(entry.work().equals(work) ? attempt : UNKNOWN, batch, maximum));
        }
    }

    /** Someone who has a file and is not in the index was lost when an older copy of the index took its place. */
    private void copyWhoIsOut(UploadLog uploads) {
        for (String id : idsUnder("dropped")) {
            Student student = students.containsKey(id) ? students.get(id).submission().student() : new Student(id);
            uploads.remove(new UploadLog.Removal(student, true));
        }
        List<String> indexed = Stream.concat(idsUnder("students").stream(), idsUnder("dropped").stream()).toList();
        List<String> found = students.keySet().stream().filter(id -> !indexed.contains(id)).toList();
        if (index.isPresent() && !found.isEmpty()) {
            news.accept("These were not in the last results, and are in the class now, since their code was kept: "
                    + Names.listed(found) + ".");
        }
    }

    /** These are what the instructor has seen, so an adjustment that is there already settles their flags. */
    private void copyStandings(ClassRecord record) {
        Members members = record.members();
        tables.rows().forEach((id, row) -> {
            List<Flag> holds = new ArrayList<>(OldFlags.thatHold(row.flags()));
            long attempt = members.attemptOf(id);
            if (students.containsKey(id)) {
                Submission work = students.get(id).submission();
                holds.addAll(work.doubts());
                // What was entered for code that is lost is for the upload that brings it back.
                attempt = work.defect().equals(Optional.of(OldTables.CODE_IS_LOST)) ? StoredUpload.NO_ATTEMPT : attempt;
            }
            record.outcomes().add(new Standing(row.student(), "", "", attempt,
                    record.uploads().lastBatchOf(id), Standing.State.SCORED, row.score(), row.score(), row.maximum(),
                    ""), holds);
        });
    }

    private static long add(Submission submission, Origin origin, boolean counts, UploadLog uploads) {
        long attempt = uploads.newAttempt();
        uploads.add(new StoredUpload(submission.student(), attempt, origin, StoredUpload.codeOf(submission.sources()),
                uploads.store(submission)), counts);
        return attempt;
    }

    private List<Path> numberedFoldersIn(String place) {
        return filesIn(folder.path().resolve(place), "\\d{1,9}").stream()
                .sorted(Comparator.comparingInt(path -> Integer.parseInt(path.getFileName().toString()))).toList();
    }

    private List<String> idsUnder(String key) {
        return index.map(saved -> OldState.textsIn(saved.path(key))).orElse(List.of());
    }

    private static Map<String, String> codeOf(Stream<Submission> submissions) {
        return submissions.collect(Collectors.toMap(each -> each.student().id(),
                each -> StoredUpload.codeOf(each.sources())));
    }

    private static String textOf(Path file) {
        return new String(OwnedFiles.read(file), StandardCharsets.UTF_8);
    }
}
