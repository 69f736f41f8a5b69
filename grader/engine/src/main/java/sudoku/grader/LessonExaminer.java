package sudoku.grader;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.grader.cells.Declared;
import sudoku.grader.cells.JavaText;
import sudoku.grader.compile.CompileRequest;
import sudoku.grader.lesson.LessonExercise;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Program;
import sudoku.grader.program.Remark;
import sudoku.grader.submission.SourceFile;

/**
 * Examines a student's copy of a lesson. An exercise that fails is tried again: with the model answers to any failing
 * ones that it builds on, and without the lower cells that may have spoilt it.
 *
 * @param beforeRunning called whenever student code is about to run
 */
record LessonExaminer(Examiner examiner, Runnable beforeRunning) {
    /** Each takes another compilation of the notebook. */
    private static final int MOST_LATE_CHANGES = 8;

    Examination examine(CompileRequest request) {
        Examination whole = examiner.examine(request, beforeRunning, checking(any -> true, List.of()));
        if (!(whole.compilation() instanceof Program program)) {
            return whole;
        }
        LessonRun best = (LessonRun) whole.run().orElseThrow();
        best = withHelp(best, best.failing(), request);
        SourceFile notebook = request.sources().get(0);
        int tries = 0;
        for (int line : program.lateChanges()) {
            CompileRequest above = request.aboveTheCellOf(line);
            List<String> hopeful = failingAnswersIn(above.sources().get(0), best);
            if (hopeful.isEmpty()) {
                break;
            }
            if (++tries > MOST_LATE_CHANGES) {
                whole = whole.with(new Caveat(new Remark(notebook.path(), line, "This changes code above it, and so"
                        + " do too many later cells to try the notebook without each.")));
                break;
            }
            Optional<LessonRun> again = run(above, any -> true, List.of()).map(run -> withHelp(run, hopeful, above));
            for (String exercise : again.isPresent() ? hopeful : List.<String>of()) {
                best = best.improvedBy(again.get(), exercise, notebook.cellOf(line));
            }
        }
        return new Examination(whole.compilation(), List.of(), Optional.of(best));
    }

    /** The exercises that fail, and that this part of the notebook has some answer to. */
    private List<String> failingAnswersIn(SourceFile part, LessonRun run) {
        List<String> names = new ArrayList<>();
        for (LessonExercise exercise : examiner.api().lesson().exercises()) {
            String stub = JavaText.essence(JavaText.code(exercise.stub()));
            boolean isAnswered = JavaText.codeOf(part).stream().anyMatch(
                    cell -> Declared.isAnywhereIn(cell, exercise.name()) && !JavaText.essence(cell).equals(stub));
            if (isAnswered && run.failing().contains(exercise.name())) {
                names.add(exercise.name());
            }
        }
        return names;
    }

    private LessonRun withHelp(LessonRun first, List<String> exercises, CompileRequest request) {
        LessonRun best = first;
        for (String exercise : exercises) {
            List<String> earlier = best.failuresBehind(exercise);
            if (!earlier.isEmpty()) {
                Optional<LessonRun> again = run(request.withAnswersTo(earlier), exercise::equals, earlier);
                best = again.isPresent() ? best.improvedBy(again.get(), exercise, 0) : best;
            }
        }
        return best;
    }

    private Optional<LessonRun> run(CompileRequest request, Predicate<String> exercises, List<String> helpedBy) {
        return examiner.examine(request, beforeRunning, checking(exercises, helpedBy)).run().map(LessonRun.class::cast);
    }

    private Examiner.Running checking(Predicate<String> exercises, List<String> helpedBy) {
        boolean withHidden = examiner.paper().complete();
        return (program, ownTests, session, failures) -> LessonRun.of(program.checks().stream()
                .filter(each -> exercises.test(each.check().exercise()) && (withHidden || !each.check().hidden()))
                .toList(), session, failures, helpedBy);
    }
}
