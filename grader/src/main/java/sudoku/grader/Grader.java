package sudoku.grader;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Problem;
import sudoku.grader.compile.Compilation;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.SubmissionCompiler;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Judge;
import sudoku.grader.run.Runner;
import sudoku.puzzles.Puzzle;

/** Compiles, runs and judges submissions, one on each processor. */
public final class Grader {
    private final SubmissionCompiler compiler = new SubmissionCompiler();
    private final Assignment assignment;
    private final Judge judge;

    /** A grader of this assignment. */
    public Grader(Assignment assignment) {
        this.assignment = assignment;
        judge = new Judge(assignment);
    }

    /**
     * Grades every submission, and keeps their order.
     *
     * @throws GraderFault if the grader itself fails; whatever a submission does is only ever an outcome
     */
    public GradedClass grade(List<Submission> submissions) {
        ExecutorService workers = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Runner runner = new Runner(assignment.limits())) {
            List<Callable<Grade>> tasks = new ArrayList<>();
            submissions.forEach(submission -> tasks.add(() -> grade(submission, runner)));
            List<Grade> grades = new ArrayList<>();
            for (Future<Grade> grade : workers.invokeAll(tasks)) {
                grades.add(grade.get());
            }
            return new GradedClass(assignment, grades);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof GraderFault fault ? fault : new GraderFault("Grading failed", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Grading was interrupted.");
        } finally {
            workers.shutdownNow();
        }
    }

    private Grade grade(Submission submission, Runner runner) {
        Compilation compilation = compiler.compile(submission);
        if (compilation instanceof Program program) {
            List<Puzzle> puzzles = assignment.problems().stream().map(Problem::puzzle).toList();
            return judge.grade(submission.student(), program, runner.run(program, puzzles));
        }
        return judge.grade(submission.student(), (Rejection) compilation);
    }
}
