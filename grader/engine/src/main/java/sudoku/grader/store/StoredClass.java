package sudoku.grader.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.MarksSheet;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.SentGrades;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.results.StudentArchive;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Submission;

/**
 * The class that a folder of results holds: a {@link ClassIndex}, and a {@link StudentRecord} for each student, which
 * is read only when it is needed. Several threads may share it, each with a student of its own.
 */
public final class StoredClass {
    private static final String RECORDS = ".grader/students";
    private static final String SENT = ".grader/sent";

    private final OutputFolder folder;
    private final Assignment assignment;
    private final Consumer<String> news;
    private ClassIndex index;

    /** Reads the class, or rebuilds it from the results if the folder has no index. */
    public StoredClass(OutputFolder folder, Assignment assignment, Supplier<List<Submission>> exampleClass,
            Consumer<String> news) {
        this.folder = folder;
        this.assignment = assignment;
        this.news = news;
        StateFile<ClassIndex> file = ClassIndex.fileIn(folder.path());
        if (file.exists()) {
            index = file.read().orElseThrow(() -> new BadInputException(file.trouble() + ". Restore it; or delete it,"
                    + " and the class will be rebuilt from the other files."));
        } else {
            save(rebuilt(exampleClass));
        }
    }

    /** Who is in the class, as it was last saved. */
    public ClassIndex index() {
        return index;
    }

    /** Saves who is in the class, and puts the code of those who have just been dropped among the earlier code. */
    void update(ClassIndex next) {
        next.dropped().stream().filter(id -> !index.dropped().contains(id))
                .forEach(id -> find(id).ifPresent(this::keepAsEarlier));
        save(next);
    }

    /** A class with nobody in it and nothing remembered, to take this one's place. */
    ClassIndex emptied() {
        return ClassIndex.empty(index.assignment());
    }

    /** Forgets the whole class. Only the example class is ever forgotten. */
    void clear() {
        Stream.of(RECORDS, KeptFiles.PLACE, SENT).forEach(folder::delete);
        folder.setSheetAside(MarksSheet.NAME);
        save(emptied());
    }

    /** Takes an upload in, and gives the student's id. Any work that it replaces is put among the earlier code. */
    public String receive(Received upload, Predicate<Submission> mayHoldSolver) {
        String id = upload.submission().student().id();
        Optional<StudentRecord> kept = find(id);
        // Dropping a student and grading a file of theirs is how an instructor insists on that file.
        boolean dropped = index.dropped().contains(id);
        StudentRecord next = kept.map(each -> each.after(upload, dropped, mayHoldSolver))
                .orElseGet(() -> StudentRecord.of(upload));
        boolean isOlder = kept.filter(each -> each.origin().isNumberedAfter(upload.origin())).isPresent();
        boolean hasNewFiles = !isOlder && new KeptFiles(folder, nameOf(id)).add(upload.otherFiles());
        if (kept.filter(each -> each.hasCodeOf(upload.submission()) && !hasNewFiles || each.origin().isRebuilt())
                .isEmpty() && next.hasCodeOf(upload.submission())) {
            next = next.newerThan(index.settings().worksheet().map(MoodleWorksheet::fingerprint).orElse(""));
        }
        if (kept.isPresent() && !dropped && !kept.get().hasCodeOf(next.submission())) {
            keepAsEarlier(kept.get());
        }
        if (!kept.equals(Optional.of(next))) {
            save(next);
        }
        return id;
    }

    /** The record of one of the class's students. If it is lost, the run stops. */
    StudentRecord recordOf(String id) {
        return find(id).orElseThrow(() -> new BadInputException("The code of " + id + " is lost: "
                + fileOf(id).trouble() + ", and " + folder.path().resolve("sources") + " does not have it. Restore"
                + " either, grade a download that has " + id + ", or use --drop."));
    }

    /** All that has been written for the course sites. If that record is lost, any grade there counts as by hand. */
    public SentGrades sentGrades() {
        return sentFile().read().orElseGet(SentGrades::none);
    }

    /** Keeps the record of what has been written for the course sites. */
    public void save(SentGrades sent) {
        folder.save(sentFile(), sent);
    }

    /** What is kept of a student besides the code that counts. */
    public StudentArchive archiveOf(String id) {
        KeptFiles kept = new KeptFiles(folder, nameOf(id));
        return new StudentArchive(kept.uploads().stream().map(upload -> relative(kept.filesOf(upload))).toList(),
                relative(folder.numberedFoldersIn("earlier/" + nameOf(id))).stream()
                        .map(place -> new StudentArchive.EarlierAttempt(
                                folder.readText(place + "/score.txt").orElse("").strip(),
                                relative(folder.filesIn(place.toString(), ".*\\.java")))).toList());
    }

    private List<Path> relative(List<Path> paths) {
        return paths.stream().map(folder.path()::relativize).toList();
    }

    private StateFile<SentGrades> sentFile() {
        return new StateFile<>(folder.path().resolve(SENT).resolve("grades.json"), SentGrades.class);
    }

    /** The name of the student's folders under {@code earlier/} and {@code files/}. */
    private String nameOf(String id) {
        return new FileNames(Stream.concat(index.studentsAndDropped().stream().filter(id::equalsIgnoreCase),
                Stream.of(id)).distinct()).of(id);
    }

    private Optional<StudentRecord> find(String id) {
        StateFile<StudentRecord> file = fileOf(id);
        Optional<StudentRecord> saved = file.read().filter(each -> each.submission().student().id().equals(id));
        if (saved.isPresent() || !index.students().contains(id)) {
            return saved;
        }
        Optional<StudentRecord> rebuilt = new ClassFromResults(folder, assignment).recordOf(id)
                .map(each -> each.withDoubt(
                "rebuilt: taken from sources/, which may not have the last upload, so grade the download again"));
        rebuilt.ifPresent(each -> {
            news.accept(file.trouble() + ", so " + id + " has been rebuilt from sources/.");
            if (file.exists()) {
                folder.setAside(file.path());
            }
            save(each);
        });
        return rebuilt;
    }

    private ClassIndex rebuilt(Supplier<List<Submission>> exampleClass) {
        ClassFromResults results = new ClassFromResults(folder, assignment);
        List<String> students = new ArrayList<>(results.students());
        students.stream().filter(id -> !fileOf(id).exists()).forEach(id -> results.recordOf(id).ifPresent(this::save));
        for (Path path : folder.filesIn(RECORDS, ".*\\.json")) {
            StateFile<StudentRecord> file = new StateFile<>(path, StudentRecord.class);
            String id = file.read().orElseThrow(() -> new BadInputException(file.trouble() + ". Restore it; or delete"
                    + " it, and it will be rebuilt from sources/.")).submission().student().id();
            if (!students.contains(id)) {
                students.add(id);
                news.accept(id + " was not in the last results, and is in the class now, since their code was kept.");
            }
        }
        if (!students.isEmpty()) {
            news.accept("Rebuilt the class from its results (students: " + students.size() + ").");
        }
        if (!students.isEmpty() && !sentFile().exists()) {
            save(results.sentGrades());
        }
        boolean example = students.size() == results.students().size() && results.isExampleClass(exampleClass);
        return new ClassIndex(assignment.name(), example, students, List.of(), results.settings());
    }

    private void keepAsEarlier(StudentRecord student) {
        String id = student.submission().student().id();
        if (student.submission().sources().isEmpty()) {
            return;
        }
        String place = Stream.iterate(1, number -> number + 1).map(number -> "earlier/" + nameOf(id) + "/" + number)
                .filter(each -> Files.notExists(folder.path().resolve(each))).findFirst().orElseThrow();
        SourceCopies.forEach(student.submission().sources(),
                (name, text) -> folder.startFile(place + "/" + name, text));
        folder.startFile(place + "/score.txt", student.score().orElse("Never graded") + "\n");
    }

    private void save(ClassIndex next) {
        folder.save(ClassIndex.fileIn(folder.path()), next);
        index = next;
    }

    void save(StudentRecord student) {
        folder.save(fileOf(student.submission().student().id()), student);
    }

    /** Its name depends on the id alone: not on who else is in the class, nor on the machine's locale. */
    private StateFile<StudentRecord> fileOf(String id) {
        String name = id.replaceAll("[^\\w-]", "_").replaceFirst("(?<=.{30}).*", "") + "-"
                + new Fingerprint().add(id).toString().substring(0, 12) + ".json";
        return new StateFile<>(folder.path().resolve(RECORDS).resolve(name), StudentRecord.class);
    }
}
