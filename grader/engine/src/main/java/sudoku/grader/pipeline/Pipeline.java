package sudoku.grader.pipeline;

import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Limits;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;
import sudoku.grader.grade.Grade;
import sudoku.grader.judge.CodeJudge;
import sudoku.grader.judge.FailureJudge;
import sudoku.grader.judge.MissingFiles;
import sudoku.grader.judge.SourceQuotes;
import sudoku.grader.loading.Assignments;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Statement;
import sudoku.grader.program.StudentApi;
import sudoku.grader.program.StyleFault;
import sudoku.grader.run.Runner;
import sudoku.grader.run.Session;
import sudoku.grader.run.SetUp;
import sudoku.grader.score.PointScheme;
import sudoku.grader.score.Scorer;

/**
 * The stages of grading, ready for one problem set: compile and run, judge, and score.
 *
 * @param starter the files that students were given
 * @param savesMemory whether to end the compilers' JVMs before student code runs
 */
public record Pipeline(ProblemSet problemSet, StudentApi api, TestPlan tests, List<SourceFile> starter,
        CompilerPool compilers, Runner runner, boolean savesMemory) {
    /** Each notebook cell that ends early at an exception takes another compilation. */
    private static final int MOST_THROWING_CELLS = 8;

    /** What is done with a program once it is set up in its JVM. */
    @FunctionalInterface
    interface Running {
        FinishedRun run(Program program, TestPlan ownTests, Session session, FailureJudge failures);
    }

    /** Compiles the instructor's classes and tests, and tries the style rules. */
    public static Pipeline prepare(ProblemSet problemSet, CompilerPool compilers) {
        Assignment assignment = problemSet.assignment();
        StudentApi api = Assignments.apiOf(assignment);
        // A race is long, and a lesson's code should be as fast as it is in the kernel.
        boolean optimises = assignment.race().isPresent() || assignment.isLesson();
        Runner runner = Runner.prepare(assignment.limits().memoryMb(), TestPlan.filesFor(problemSet), optimises);
        TestPlan tests = compilers.use(compiler -> TestPlan.of(problemSet, api, compiler));
        Optional<StyleRules> rules = assignment.style().rules();
        if (rules.isPresent()) {
            compilers.use(compiler -> compiler.checkStyle(List.of(), rules.get().xml()));
        }
        return new Pipeline(problemSet, api, tests, assignment.source().starterFiles(), compilers, runner, false);
    }

    /** The same stages, but with the compilers' JVMs ended before student code runs. */
    public Pipeline savingMemory() {
        return new Pipeline(problemSet, api, tests, starter, compilers, runner, true);
    }

    /** A request to compile these sources, which leaves it to the compiler to choose the solver. */
    CompileRequest requestFor(List<SourceFile> sources) {
        return requestFor(sources, "");
    }

    /** A request to compile these sources, and to run the solver of this name. */
    CompileRequest requestFor(List<SourceFile> sources, String solver) {
        return new CompileRequest(api, sources, starter, solver);
    }

    /** Compiles the request, sets the program up in a JVM of its own, and has it run. */
    Tryout compileAndRun(CompileRequest request, Running running) {
        Compilation compilation = compilers.use(compiler -> compiler.compile(request));
        if (!(compilation instanceof Program program)) {
            return Tryout.ofRejected(request.sources(), (Rejection) compilation);
        }
        List<StyleFault> styleFaults = checkStyle(program);
        TestPlan ownTests = compilers.use(compiler -> tests.against(program, request, compiler));
        if (savesMemory) {
            compilers.close();
        }
        try (Session session = runner.open(program)) {
            Limits limits = problemSet.assignment().limits();
            SetUp setUp = SetUp.byTrying(session, program.statements(), request.sources().get(0).path(),
                    limits.cpuTime());
            Optional<Statement> throwing = setUp.firstThatEndsItsCell();
            if (throwing.isPresent() && request.throwing().size() < MOST_THROWING_CELLS) {
                // The kernel would never have come to the rest of that cell, so the notebook is compiled without it.
                session.restart();
                return compileAndRun(request.withThrowing(throwing.get()), running);
            }
            session.setUpWith(setUp.statements());
            MissingFiles missing = MissingFiles.in(program, request.sources(), starter, api.provided());
            FailureJudge failures =
                    new FailureJudge(limits, api.contract(), new SourceQuotes(request.sources()), missing);
            FinishedRun run = running.run(program, ownTests, session, failures);
            return new Tryout(request.sources(), program.with(setUp.caveats()), styleFaults, Optional.of(run));
        }
    }

    /** What is right and wrong in so much of a tryout. */
    public Evidence judge(Tryout tryout, Shown shown) {
        CodeJudge judge = new CodeJudge(api.contract(), new SourceQuotes(tryout.sources()));
        if (tryout.compilation() instanceof Rejection rejection) {
            ProblemSet part = shown.includesHidden() ? problemSet : problemSet.publicPart();
            return judge.judge(rejection, part.problems(), tests.allFailed(shown));
        }
        JudgedCode code = judge.judge((Program) tryout.compilation(), tryout.styleFaults());
        return tryout.run().orElseThrow().evidence(code, shown);
    }

    /** What that earns. */
    public Grade score(Evidence evidence, Shown shown) {
        Assignment assignment = problemSet.assignment();
        List<Task> tasks = shown.includesHidden() ? assignment.tasks() : tests.tasks().publicTasks();
        return new Scorer(PointScheme.of(assignment, tasks), evidence).grade();
    }

    /** Judges a tryout, and scores it. */
    public Grade grade(Tryout tryout, Shown shown) {
        return score(judge(tryout, shown), shown);
    }

    private List<StyleFault> checkStyle(Program program) {
        Assignment.Style style = problemSet.assignment().style();
        if (style.points() == 0) {
            return List.of();
        }
        String rules = style.rules().map(StyleRules::xml).orElseGet(CompilerProcess::beginnersRules);
        return compilers.use(compiler -> compiler.checkStyle(program.styled(), rules));
    }
}
