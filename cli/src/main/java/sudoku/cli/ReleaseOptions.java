package sudoku.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.cells.lesson.LessonFile;
import sudoku.cli.handout.Release;
import sudoku.common.Edition;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.loading.Assignments;

/** The options by which a command is told which lessons and assignments to hand out. */
public final class ReleaseOptions {
    private static final String NO_ASSIGNMENT = "none";

    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR",
            description = "An assignment to put in; repeat it for more, or say none. Default: all those of the kit.")
    private List<String> assignments = List.of();

    @Option(names = "--up-to", paramLabel = "LESSON", description = "Puts in the kit's lessons up to this one, such as"
            + " lesson-3. Default: all, unless there is a --lesson.")
    private String lastLesson;

    @Option(names = "--lesson", paramLabel = "NAME_OR_FILE",
            description = "A lesson of the kit's or a notebook of yours, to put in after those; repeat it for more.")
    private List<String> lessons = List.of();

    @Option(names = "--answers", paramLabel = "WHICH", description = "The lessons that keep their answers: all, earlier"
            + " (all but the last) or none. Default: none, since the answers earn points on the assignments.")
    private Release.Answers answers;

    @Mixin
    private EncodingOption encoding;

    /** What was asked for. */
    public Release read() {
        Kit kit = Kit.current();
        // A student edition has only the answers that its instructor chose to release.
        Release.Answers byDefault = kit.edition() == Edition.STUDENT ? Release.Answers.ALL : Release.Answers.NONE;
        return new Release(lessonsOf(kit), answers == null ? byDefault : answers, assignmentsOf(kit));
    }

    private List<LessonFile> lessonsOf(Kit kit) {
        List<Path> own = kit.lessons();
        int count = lastLesson != null ? own.indexOf(kit.lesson(lastLesson)) + 1 : lessons.isEmpty() ? own.size() : 0;
        if (lastLesson != null && count == 0) {
            throw new BadInputException(
                    "--up-to takes one of the kit's lessons. Name a notebook of yours with --lesson.");
        }
        List<Path> named = lessons.stream().map(kit::lesson).toList();
        boolean needsTheTour = named.stream().anyMatch(kit::hasLessonNamedAs);
        TextDecoder decoder = encoding.decoder();
        return Stream.concat(own.stream().limit(needsTheTour ? Math.max(1, count) : count), named.stream()).distinct()
                .map(lesson -> LessonFile.read(lesson, decoder)).toList();
    }

    private List<Assignment> assignmentsOf(Kit kit) {
        TextDecoder decoder = encoding.decoder();
        if (assignments.isEmpty()) {
            return kit.assignmentFolders().stream().map(folder -> Assignments.read(folder, decoder)).toList();
        }
        List<Assignment> named = assignments.stream().distinct().filter(name -> !name.equals(NO_ASSIGNMENT))
                .map(name -> Assignments.named(name, decoder)).toList();
        named.stream().filter(each -> each.lessonFile().isPresent()).findFirst().ifPresent(lesson -> {
            throw new BadInputException(lesson.name() + " is a lesson. Name it with --lesson.");
        });
        return named;
    }
}
