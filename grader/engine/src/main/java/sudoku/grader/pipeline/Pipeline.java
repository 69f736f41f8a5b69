package sudoku.grader.pipeline;

import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.compile.screening.LibraryScreening;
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

    /** What a program is asked once it is set up in its JVM: puzzles and tests, or a lesson's checks. */
    @FunctionalInterface
    interface Questions {
        FinishedRun putTo(Program program, TestPlan ownTests, Session session, FailureJudge failures);
    }

    /** Compiles the instructor's classes and tests, and tries the style rules. */
    public static Pipeline prepare(ProblemSet problemSet, CompilerPool compilers) {
        Assignment assignment = problemSet.assignment();
        StudentApi api = Assignments.apiOf(assignment);
        // A race or a search for the best answer is long, and a lesson's code should be as fast as it is in the kernel.
        boolean optimises = assignment.race().isPresent() || assignment.hasCosts() || assignment.isLesson();
        Runner runner = Runner.prepare(assignment.limits().memoryMb(), TestPlan.filesFor(problemSet), api.supplies(),
                LibraryScreening.jarFor(api), optimises);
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
    Tryout compileAndRun(CompileRequest request, Questions questions) {
        Compilation compilation = compilers.use(compiler -> compiler.compile(request));
        if (!(compilation instanceof Program program)) {
            return Tryout.ofRejected(request.sources(), (Rejection) compilation);
        }
        List<StyleFault> styleFaults = checkStyle(program);
        TestPlan ownTests = compilers.use(compiler -> tests.against(program, request, compiler));
        if (savesMemory) {
            compilers.close();
        }
        Statement throwing;
        try (Session session = runner.open(program)) {
            SetUp setUp = SetUp.byTrying(session, program.statements(), request.sources().get(0).path(),
                    problemSet.assignment().limits().cpuTime());
            if (setUp.firstThatEndsItsCell().isEmpty() || request.throwing().size() >= MOST_THROWING_CELLS) {
                session.setUpWith(setUp.statements());
                FinishedRun run = questions.putTo(program, ownTests, session, failureJudgeOf(program, request));
                return new Tryout(request.sources(), program.with(setUp.caveats()), styleFaults, Optional.of(run));
            }
            throwing = setUp.firstThatEndsItsCell().get();
        }
        // A statement of the notebook throws, so the kernel never came to the rest of its cell. Nor may the grader.
        return compileAndRun(request.withThrowing(throwing), questions);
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

    private FailureJudge failureJudgeOf(Program program, CompileRequest request) {
        MissingFiles missing = MissingFiles.in(program, request.sources(), starter, api.provided());
        SourceQuotes quotes = new SourceQuotes(request.sources());
        return new FailureJudge(problemSet.assignment().limits(), api.contract(), quotes, missing);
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
