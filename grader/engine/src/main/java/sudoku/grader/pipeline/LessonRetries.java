package sudoku.grader.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCheck;
import sudoku.cells.lesson.LessonExercise;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.CompiledCheck;
import sudoku.grader.program.Program;
import sudoku.grader.program.Remark;

/**
 * Tries a student's copy of a lesson. An exercise that fails is tried again: with the model answers to any failing
 * ones that it builds on, and without the lower cells that may have spoilt it.
 */
public record LessonRetries(Pipeline pipeline) {
    /** Each takes another compilation of the notebook. */
    private static final int MOST_LATE_CHANGES = 8;

    /** A tryout that has the best run of each exercise. */
    public Tryout bestOf(List<SourceFile> sources) {
        CompileRequest request = pipeline.requestFor(sources);
        Tryout whole = tryOut(request, exercise -> true, List.of());
        if (!(whole.compilation() instanceof Program program)) {
            return whole;
        }
        LessonRun best = runIn(whole).orElseThrow();
        best = withModelAnswers(best, best.failing(), request);

        SourceFile notebook = sources.get(0);
        int tries = 0;
        for (int line : program.lateChanges()) {
            CompileRequest above = request.aboveTheCellOf(line);
            List<String> worthRetrying = failingAnswersIn(above.sources().get(0), best);
            if (worthRetrying.isEmpty()) {
                break;
            }
            tries++;
            if (tries > MOST_LATE_CHANGES) {
                Remark tooMany = new Remark(notebook.path(), line, "This changes code above it, and so do too many"
                        + " later cells to try the notebook without each.");
                return whole.with(new Caveat(tooMany)).with(best);
            }
            best = withoutLowerCells(best, worthRetrying, above, notebook.cellOf(line));
        }
        return whole.with(best);
    }

    /** The exercises that fail, and that this part of the notebook has some answer to. */
    private List<String> failingAnswersIn(SourceFile part, LessonRun run) {
        List<String> names = new ArrayList<>();
        for (LessonExercise exercise : pipeline.api().lesson().exercises()) {
            String stub = JavaText.withoutWhitespace(JavaText.code(exercise.stub()));
            boolean isAnswered = JavaText.codeOf(part).stream().anyMatch(
                    cell -> Declared.isAnywhereIn(cell, exercise.name()) && !JavaText.withoutWhitespace(cell)
                    .equals(stub));
            if (isAnswered && run.failing().contains(exercise.name())) {
                names.add(exercise.name());
            }
        }
        return names;
    }

    private LessonRun withoutLowerCells(LessonRun first, List<String> exercises, CompileRequest above, int cell) {
        Optional<LessonRun> again = runIn(tryOut(above, exercise -> true, List.of()));
        if (again.isEmpty()) {
            return first;
        }
        LessonRun helped = withModelAnswers(again.get(), exercises, above);
        LessonRun best = first;
        for (String exercise : exercises) {
            best = best.improvedBy(helped, exercise, cell);
        }
        return best;
    }

    private LessonRun withModelAnswers(LessonRun first, List<String> exercises, CompileRequest request) {
        LessonRun best = first;
        for (String exercise : exercises) {
            List<String> earlier = best.failuresBehind(exercise);
            if (earlier.isEmpty()) {
                continue;
            }
            Optional<LessonRun> again = runIn(tryOut(request.withAnswersTo(earlier), exercise::equals, earlier));
            if (again.isPresent()) {
                best = best.improvedBy(again.get(), exercise, LessonRun.NO_CELL);
            }
        }
        return best;
    }

    /**
     * Runs the checks of some exercises.
     *
     * @param helpedBy the exercises whose model answers the request has in place of the student's
     */
    private Tryout tryOut(CompileRequest request, Predicate<String> isWanted, List<String> helpedBy) {
        return pipeline.compileAndRun(request, (program, ownTests, session, failures) ->
                LessonRun.of(checksOf(program, isWanted), session, failures, helpedBy));
    }

    private List<CompiledCheck> checksOf(Program program, Predicate<String> isWanted) {
        List<CompiledCheck> checks = new ArrayList<>();
        for (CompiledCheck compiled : program.checks()) {
            LessonCheck check = compiled.check();
            if (isWanted.test(check.exercise()) && (pipeline.problemSet().complete() || !check.hidden())) {
                checks.add(compiled);
            }
        }
        return checks;
    }

    private static Optional<LessonRun> runIn(Tryout tryout) {
        return tryout.run().map(LessonRun.class::cast);
    }
}
