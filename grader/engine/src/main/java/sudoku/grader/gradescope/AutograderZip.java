package sudoku.grader.gradescope;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.grader.Grader;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.handout.AssignmentFiles;
import sudoku.grader.handout.Bundle;
import sudoku.grader.handout.KitProgram;
import sudoku.grader.lesson.LessonFile;

/** The zip that an instructor uploads to Gradescope: the kit's program, one assignment and the class's secret. */
public final class AutograderZip {
    private static final int DEFAULT_MEMORY_MB = 768;
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(10);
    /** What the grader and a solver's JVM take, beside that solver's heap. */
    private static final int OVERHEAD_MB = 384;

    private AutograderZip() {
    }

    /** Writes the zip, once the assignment has proved fit to grade with, and returns any warnings. */
    public static List<String> write(Kit kit, Paper paper, Autograder autograder, Path zip) {
        try (CompilerPool compilers = new CompilerPool()) {
            Grader grader = new Grader(paper, compilers);
            Optional<String> onTheModel = grader.tryTheModel().warning();
            Bundle bundle = KitProgram.of(kit)
                    .add(Autograder.FILE, Autograder.JSON.writeValueAsBytes(autograder));
            Optional<LessonFile> lesson = paper.assignment().lessonFile();
            if (lesson.isPresent()) {
                bundle.add("assignments/" + autograder.assignment() + ".ipynb", lesson.get().notebook().toText());
            } else {
                bundle.add("assignments/" + autograder.assignment(),
                        AssignmentFiles.forGrading(paper.assignment()).inUtf8(paper.assignment().decoder()));
            }
            for (String script : List.of("setup.sh", "run_autograder")) {
                try (InputStream text = AutograderZip.class.getResourceAsStream(script)) {
                    bundle.add(script, text.readAllBytes());
                }
            }
            bundle.writeZip(zip, "autograder");
            return Stream.concat(onTheModel.stream(), warningsOn(paper, grader.testCount()).stream()).toList();
        } catch (IOException e) {
            throw new BadInputException("Cannot write the autograder", e);
        }
    }

    /** Where Gradescope's default container would be too small for this paper, as sentences. */
    static List<String> warningsOn(Paper paper, int tests) {
        List<String> warnings = new ArrayList<>();
        Limits limits = paper.assignment().limits();
        if (limits.memoryMb() + OVERHEAD_MB > DEFAULT_MEMORY_MB) {
            warnings.add("This assignment needs " + (limits.memoryMb() + OVERHEAD_MB) + " MB, and Gradescope gives "
                    + DEFAULT_MEMORY_MB + " by default. Choose a larger container there.");
        }
        // The default container has half a processor, and code is stopped a quarter over its limit.
        Duration worst = limits.cpuTime().multipliedBy(paper.problems().size() + tests)
                .plus(paper.assignment().race().map(Assignment.Race::cpuTime).orElse(Duration.ZERO))
                .multipliedBy(5).dividedBy(2);
        if (worst.compareTo(DEFAULT_TIME) > 0) {
            warnings.add("A solver that never returns would take over " + worst.toMinutes() + " minutes, and Gradescope"
                    + " allows " + DEFAULT_TIME.toMinutes() + " by default. Raise the autograder's timeout there.");
        }
        return warnings;
    }
}
