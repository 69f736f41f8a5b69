package sudoku.cli.gradescope;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.cells.lesson.LessonFile;
import sudoku.cli.handout.KitProgram;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Puzzles;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.loading.AssignmentFiles;

/** The zip that an instructor uploads to Gradescope: the kit's program, one assignment and the class's secret. */
public final class AutograderZip {
    private static final int DEFAULT_MEMORY_MB = 768;
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(10);
    /** What the grader and a solver's JVM take, beside that solver's heap. */
    private static final int OVERHEAD_MB = 384;

    private AutograderZip() {
    }

    /** Writes the zip, once the assignment has proved fit to grade with, and returns any warnings. */
    public static List<String> write(Kit kit, ProblemSet problemSet, Autograder autograder, Path zip) {
        try (CompilerPool compilers = new CompilerPool()) {
            Grader grader = Grader.prepare(problemSet, compilers);
            List<String> warnings = new ArrayList<>();
            Optional<String> onTheModel = grader.tryTheModel().warning();
            if (onTheModel.isPresent()) {
                warnings.add(onTheModel.get());
            }
            warnings.addAll(warningsOn(problemSet, grader.testCount()));
            filesOf(kit, problemSet.assignment(), autograder).writeZip(zip, "autograder");
            return warnings;
        } catch (IOException e) {
            throw new BadInputException("Cannot write the autograder", e);
        }
    }

    private static Bundle filesOf(Kit kit, Assignment assignment, Autograder autograder) throws IOException {
        Bundle bundle = KitProgram.of(kit).add(Autograder.FILE, Autograder.JSON.writeValueAsBytes(autograder));
        String place = "assignments/" + autograder.assignment();
        Optional<LessonFile> lesson = assignment.lessonFile();
        if (lesson.isPresent()) {
            bundle.add(place + ".ipynb", lesson.get().notebook().toText());
        } else {
            bundle.add(place, AssignmentFiles.inUtf8(AssignmentFiles.forGrading(assignment), assignment));
        }
        bundle.add("java-version", assignment.java().number() + "\n");
        for (String script : List.of("setup.sh", "run_autograder")) {
            try (InputStream text = AutograderZip.class.getResourceAsStream(script)) {
                bundle.add(script, text.readAllBytes());
            }
        }
        return bundle;
    }

    /** Where Gradescope's default container would be too small for this problem set, as sentences. */
    static List<String> warningsOn(ProblemSet problemSet, int tests) {
        List<String> warnings = new ArrayList<>();
        Limits limits = problemSet.assignment().limits();
        if (limits.memoryMb() + OVERHEAD_MB > DEFAULT_MEMORY_MB) {
            warnings.add("This assignment needs " + (limits.memoryMb() + OVERHEAD_MB) + " MB, and Gradescope gives "
                    + DEFAULT_MEMORY_MB + " by default. Choose a larger container there.");
        }
        Duration allowed = limits.cpuTime().multipliedBy(problemSet.problems().size() + tests);
        Optional<Puzzles.Race> race = problemSet.assignment().race();
        if (race.isPresent()) {
            allowed = allowed.plus(race.get().cpuTime()
                    .orElse(limits.cpuTime().multipliedBy(problemSet.race().size())));
        }
        // The default container has half a processor, and code is stopped a quarter over its limit: 2 x 1.25 = 5 / 2.
        Duration worst = allowed.multipliedBy(5).dividedBy(2);
        if (worst.compareTo(DEFAULT_TIME) > 0) {
            warnings.add("A solver that never returns would take over " + worst.toMinutes() + " minutes, and Gradescope"
                    + " allows " + DEFAULT_TIME.toMinutes() + " by default. Raise the autograder's timeout there.");
        }
        return warnings;
    }
}
