package sudoku.cli.handout;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.cells.lesson.LessonFile;
import sudoku.cli.terminal.EncodingOption;
import sudoku.common.Edition;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.loading.Assignments;

/** The options by which a command is told which lessons and assignments to hand out. */
public final class ReleaseOptions {
    private static final String NONE =  "none";

    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR",
            description = "An assignment to put in; repeat it for more, or say none. Default: all those of the kit.")
    private List<String> assignments = List.of();

    @Option(names = "--up-to", paramLabel = "LESSON", description = "Puts in the kit's lessons up to this one, such as"
            + " lesson-3. Default: all, unless there is a --lesson.")
    private String lastLesson;

    @Option(names = "--lesson", paramLabel = "NAME_OR_FILE",
            description = "A lesson of the kit's or a notebook of yours, to put in after those; repeat it for more,"
                    + " or say none.")
    private List<String> lessons = List.of();

    @Option(names = "--answers", paramLabel = "WHICH", description = "The lessons that keep their answers: all, earlier"
            + " (all but the last) or none. Default: none, since the answers earn points on the assignments.")
    private Release.Answers answers;

    @Mixin
    private EncodingOption encoding;

    /** What was asked for. */
    public Release read() {
        Kit kit = Kit.current();
        return new Release(lessonsOf(kit), answersOf(kit), assignmentsOf(kit));
    }

    private Release.Answers answersOf(Kit kit) {
        if (answers != null) {
            return answers;
        }
        // A student edition has only the answers that its instructor chose to release.
        return kit.edition() == Edition.STUDENT ? Release.Answers.ALL : Release.Answers.NONE;
    }

    private List<LessonFile> lessonsOf(Kit kit) {
        Set<Path> chosen = new LinkedHashSet<>(firstLessonsOf(kit));
        List<Path> named = lessons.stream().filter(name -> !name.equals(NONE)).map(kit::lesson).toList();
        if (named.stream().anyMatch(kit::hasLessonNamedAs)) {
            Path tour = kit.lessons().get(0);
            chosen.add(tour);
        }
        chosen.addAll(named);
        TextDecoder decoder = encoding.decoder();
        return chosen.stream().map(lesson -> LessonFile.read(lesson, decoder)).toList();
    }

    /** The kit's lessons that go before any that are named with {@code --lesson}. */
    private List<Path> firstLessonsOf(Kit kit) {
        List<Path> all = kit.lessons();
        if (lastLesson == null) {
            return lessons.isEmpty() ? all : List.of();
        }
        int last = all.indexOf(kit.lesson(lastLesson));
        if (last < 0) {
            throw new BadInputException(
                    "--up-to takes one of the kit's lessons. Name a notebook of yours with --lesson.");
        }
        return all.subList(0, last + 1);
    }

    private List<Assignment> assignmentsOf(Kit kit) {
        TextDecoder decoder = encoding.decoder();
        if (assignments.isEmpty()) {
            return kit.assignmentFolders().stream().map(folder -> Assignments.read(folder, decoder)).toList();
        }
        Set<String> names = new LinkedHashSet<>(assignments);
        names.remove(NONE);
        List<Assignment> named = new ArrayList<>();
        for (String name : names) {
            Assignment assignment = Assignments.named(name, decoder);
            if (assignment.isLesson()) {
                throw new BadInputException(assignment.name() + " is a lesson. Name it with --lesson.");
            }
            named.add(assignment);
        }
        return named;
    }
}
