package sudoku.grader;

import java.util.List;
import java.util.Optional;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.compile.Compilation;
import sudoku.grader.compile.CompileRequest;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.Remark;
import sudoku.grader.compile.Statement;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.compile.Workshop;
import sudoku.grader.compile.Workshops;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Evidence;
import sudoku.grader.judge.Suites;
import sudoku.grader.run.Runner;
import sudoku.grader.run.Session;
import sudoku.grader.run.SetUp;

/** Compiles one submission and puts a paper to it. It gathers what the submission did, and judges nothing. */
record Examiner(Paper paper, Suites suites, List<SourceFile> starter, Workshops workshops, Runner runner) {
    /** Each notebook cell that ends early at an exception takes another compilation. */
    private static final int MOST_THROWING_CELLS = 8;

    /** A compilation, and what it did if it is a program. */
    record Examination(Compilation compilation, Optional<Evidence> evidence) { }

    /**
     * Examines the submission.
     *
     * @param solver the class to run; empty to let the compiler choose
     * @param beforeRunning called whenever the workshops have done their part, and student code is about to run
     */
    Examination examine(Submission submission, String solver, Runnable beforeRunning) {
        if (submission.defect().isPresent()) {
            return new Examination(new Rejection(Rejection.Cause.NO_SOLVER, new Remark(submission.defect().get())),
                    Optional.empty());
        }
        return examine(new CompileRequest(submission.sources(), starter, solver, List.of()), beforeRunning);
    }

    private Examination examine(CompileRequest request, Runnable beforeRunning) {
        Compilation compilation = workshops.use(workshop -> workshop.compile(request));
        if (!(compilation instanceof Program program)) {
            return new Examination(compilation, Optional.empty());
        }
        Assignment.Style style = paper.assignment().style();
        List<StyleFault> styleFaults = style.points() == 0 ? List.of() : workshops.use(workshop ->
                workshop.checkStyle(program.styled(), style.rules().map(StyleRules::xml)
                        .orElseGet(Workshop::beginnersRules)));
        Suites own = workshops.use(workshop -> suites.against(program, request, workshop));
        beforeRunning.run();

        try (Session session = runner.open(program)) {
            SetUp setUp = new SetUp(session, program.statements(), request.sources().get(0).path(),
                    paper.assignment().limits().cpuTime());
            Optional<Statement> throwing = setUp.firstThatEndsItsCell();
            if (throwing.isPresent() && request.throwing().size() < MOST_THROWING_CELLS) {
                session.restart();
                return examine(request.withThrowing(throwing.get()), beforeRunning);
            }
            session.setUpWith(setUp.statements());
            return new Examination(program.with(setUp.caveats()),
                    Optional.of(Evidence.gather(paper, own, program.entry(), styleFaults, session)));
        }
    }
}
