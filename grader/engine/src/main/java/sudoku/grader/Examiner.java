package sudoku.grader;

import java.util.List;
import java.util.Optional;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.compile.CompileRequest;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.judge.SourceQuotes;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.Statement;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.StyleFault;
import sudoku.grader.run.Runner;
import sudoku.grader.run.Session;
import sudoku.grader.run.SetUp;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Submission;

/** Compiles one submission, and has it run through a paper. */
record Examiner(Paper paper, StudentApi api, TestPlan tests, List<SourceFile> starter, CompilerPool compilers,
        Runner runner) {
    /** Each notebook cell that ends early at an exception takes another compilation. */
    private static final int MOST_THROWING_CELLS = 8;

    /** What is done with a program once it is set up. */
    @FunctionalInterface
    interface Running {
        PaperRun run(Program program, TestPlan ownTests, Session session, FailureJudge failures);
    }

    /**
     * Examines the submission.
     *
     * @param solver the class to run; empty to let the compiler choose
     * @param beforeRunning called whenever the compilers have done their part, and student code is about to run
     */
    Examination examine(Submission submission, String solver, Runnable beforeRunning) {
        if (submission.defect().isPresent()) {
            return Examination.of(new Rejection(Rejection.Cause.NO_SOLVER, new Remark(submission.defect().get())));
        }
        CompileRequest request = new CompileRequest(api, submission.sources(), starter, solver);
        return api.lesson().hasExercises() ? new LessonExaminer(this, beforeRunning).examine(request)
                : examine(request, beforeRunning, (program, ownTests, session, failures) ->
                        new ProgramRun(paper, ownTests, program.entry(), session, failures));
    }

    /** Compiles the request, sets the program up, and has it run. */
    Examination examine(CompileRequest request, Runnable beforeRunning, Running running) {
        Compilation compilation = compilers.use(compiler -> compiler.compile(request));
        if (!(compilation instanceof Program program)) {
            return Examination.of((Rejection) compilation);
        }
        Assignment.Style style = paper.assignment().style();
        List<StyleFault> styleFaults = style.points() == 0 ? List.of()
                : compilers.use(compiler -> compiler.checkStyle(program.styled(),
                        style.rules().map(StyleRules::xml).orElseGet(CompilerProcess::beginnersRules)));
        TestPlan ownTests = compilers.use(compiler -> tests.against(program, request, compiler));
        beforeRunning.run();
        try (Session session = runner.open(program)) {
            Limits limits = paper.assignment().limits();
            SetUp setUp = new SetUp(session, program.statements(), request.sources().get(0).path(), limits.cpuTime());
            Optional<Statement> throwing = setUp.firstThatEndsItsCell();
            if (throwing.isPresent() && request.throwing().size() < MOST_THROWING_CELLS) {
                session.restart();
                return examine(request.withThrowing(throwing.get()), beforeRunning, running);
            }
            session.setUpWith(setUp.statements());
            FailureJudge failures = new FailureJudge(limits, api.contract(), new SourceQuotes(request.sources()));
            return new Examination(program.with(setUp.caveats()), styleFaults,
                    Optional.of(running.run(program, ownTests, session, failures)));
        }
    }
}
