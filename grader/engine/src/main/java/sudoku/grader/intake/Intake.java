package sudoku.grader.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Flag;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.Retry;
import sudoku.grader.intake.sources.FoundSource;
import sudoku.grader.intake.sources.SourceSelector;
import sudoku.grader.intake.sources.Starter;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** Reads what is handed in for one assignment. Several threads may share it. */
public record Intake(Starter starter, TextDecoder decoder) {
    private static final int MOST_REPAIRS = 30;
    private static final int MOST_UNREADABLE = 3;
    private static final int MOST_FILES_NAMED = 4;

    /** An intake that knows this assignment's starter. */
    public static Intake of(Assignment assignment) {
        return new Intake(new Starter(assignment.contract(), assignment.source().starterFiles(),
                assignment.source().providedFiles(), assignment.lesson()), assignment.decoder());
    }

    /** The student whom a folder or a file is named after. */
    public static Student studentNamedBy(Item item) {
        return new Student(item.isFolder() ? item.name() : FileKind.stemOf(item.name()));
    }

    /** Whether a folder or a file among a class's work is nobody's, since it is litter or a README. */
    public static boolean isNobodys(Item item) {
        return item.isLitter() || item.name().matches("(?i)readme(\\.md|\\.txt)?");
    }

    /** Whether a folder or an archive has the grader's own results, and nothing else. */
    public static boolean isOnlyResults(Item item) throws IOException {
        return Unpacker.unpack(item).isOnlyResults();
    }

    /** Whether a folder or a file looks as if it has a solver. */
    public boolean seesASolverIn(Item item) throws IOException {
        return Unpacker.unpack(item).found().stream().map(FoundSource::file).anyMatch(starter::seesASolverIn);
    }

    /**
     * Reads and mends what a student handed in. If it is of no use, the submission says why. Trouble that is not the
     * student's ends the run.
     */
    public Received receive(Student student, List<UploadedItem> items) {
        Unpacker.Unpacked contents =
                Retry.reading("the work of " + student.id(), () -> Unpacker.unpack(items, decoder));
        for (FoundSource found : contents.found()) {
            found.encoding().ifPresent(name -> decoder.tell(found.file().path() + " of " + student.id(), name));
        }
        boolean wasReadWhole = contents.unreadable().isEmpty() && contents.pastLimit().isEmpty();
        return new Received(submissionOf(student, contents), contents.otherFiles(), wasReadWhole);
    }

    /** Reads one student's folder or file. */
    public Submission readOne(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException("Cannot read the submission: " + path + " does not exist.");
        }
        return read(Retry.reading(path.toString(), () -> DiskItem.at(path).listed()));
    }

    /** Reads a small class, such as an example class, from a folder that has an entry for each student. */
    public List<Submission> readClass(Path folder) {
        List<Item> entries = Retry.reading(folder.toString(), () -> DiskItem.at(folder).listed().children());
        return entries.stream().filter(entry -> !isNobodys(entry)).map(this::read).toList();
    }

    private Submission read(Item item) {
        return receive(studentNamedBy(item), List.of(new UploadedItem(item, 0))).submission();
    }

    private Submission submissionOf(Student student, Unpacker.Unpacked contents) {
        if (contents.pastLimit().isPresent()) {
            return Submission.unusable(student, contents.pastLimit().get());
        }
        SourceSelector selector = new SourceSelector(contents.found(), starter);
        List<String> unreadable = contents.unreadable().stream().limit(MOST_UNREADABLE).toList();
        if (selector.sources().isEmpty()) {
            return Submission.unusable(student,
                    unreadable.isEmpty() ? nothingIn(contents) : String.join(". ", unreadable) + ".");
        }
        List<String> repairs = new ArrayList<>();
        List<Flag> doubts = new ArrayList<>(selector.doubts());
        for (String why : unreadable) {
            repairs.add(why + ".");
            // The file that could not be read may be the one that was meant.
            doubts.add(Flag.Kind.WHICH_FILE.because(why));
        }
        repairs.addAll(contents.repairs());
        repairs.addAll(selector.repairs());
        List<String> encodings = contents.found().stream().filter(found -> selector.sources().contains(found.file()))
                .flatMap(found -> found.encoding().stream()).distinct().toList();
        return new Submission(student, selector.sources(), repairs.stream().limit(MOST_REPAIRS).toList(), doubts,
                Optional.empty(), encodings);
    }

    private static String nothingIn(Unpacker.Unpacked contents) {
        List<String> others = contents.others();
        if (others.isEmpty()) {
            return contents.hasResults() ? "Only the results of an earlier grading were handed in."
                    : "Nothing was handed in.";
        }
        return "No .java file, notebook or .zip was handed in, only "
                + others.stream().limit(MOST_FILES_NAMED).collect(Collectors.joining(", "))
                + (others.size() > MOST_FILES_NAMED ? " and more." : ".");
    }
}
