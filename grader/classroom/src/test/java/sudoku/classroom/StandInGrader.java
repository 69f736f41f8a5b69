package sudoku.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.cells.code.SourceFile;
import sudoku.grader.ModelTrial;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Findings;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.GradingNotes;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Scoresheet;
import sudoku.grader.grade.Verdict;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.kinds.Problem;
import sudoku.grader.submission.Submission;
import sudoku.runtime.child.Outcome;

/**
 * Grades by reading, so that a test starts no JVM. Code that has {@code == 4} solves every puzzle, unless a comment
 * says {@code // solves 2}. A comment may also raise a flag, as {@code // flag NOT_RUN} does, or name the first thing
 * to fix, as {@code // fix Crashes} does.
 */
record StandInGrader(ProblemSet problemSet, Runnable beforeEach) implements SubmissionGrader {
    private static final Pattern SOLVES = Pattern.compile("// solves (\\d+)");
    private static final Pattern FLAG = Pattern.compile("// flag (\\w+)");
    private static final Pattern FIX = Pattern.compile("// fix (\\w+)");

    @Override
    public String keyOf(Submission submission) {
        return new Fingerprint().add(problemSet.problems().toString()).add(submission.sources().toString())
                .add(submission.defect().orElse("")).toString();
    }

    @Override
    public Grade grade(Submission submission) {
        beforeEach.run();
        String code = submission.sources().stream().map(SourceFile::text).collect(Collectors.joining("\n"));
        int solved = firstIn(code, SOLVES).map(Integer::parseInt).orElse(code.contains("== 4") ? Integer.MAX_VALUE : 0);
        List<Verdict> verdicts = new ArrayList<>();
        for (Problem problem : problemSet.problems()) {
            boolean isSolved = verdicts.size() < solved;
            verdicts.add(new Verdict(problem.facts(), isSolved ? Outcome.SOLVED : Outcome.STUCK, isSolved,
                    "", "", OptionalLong.empty(), Optional.empty()));
        }
        Mistake mistake = new Mistake(Mistake.Category.UNFINISHED, firstIn(code, FIX).orElse("Stops"), "Go on.");
        List<Finding> findings = solved >= verdicts.size() ? List.of() : List.of(new Finding(mistake, "It stops."));
        List<Flag> flags = firstIn(code, FLAG).map(kind -> Flag.Kind.valueOf(kind).because("planted")).stream()
                .toList();
        MethodSeen seen = code.contains("Solver") ? MethodSeen.NOT_WATCHED : MethodSeen.NOT_RUN;
        return new Grade(seen, new Scoresheet(verdicts, List.of(), List.of(), List.of()), Findings.of(findings),
                GradingNotes.NONE, flags, OptionalLong.empty());
    }

    @Override
    public ModelTrial modelTrial() {
        return new ModelTrial(List.of());
    }

    @Override
    public List<SourceFile> sharedCode() {
        return List.of();
    }

    @Override
    public boolean isSandboxed() {
        return true;
    }

    @Override
    public List<String> warnings() {
        return List.of();
    }

    private static Optional<String> firstIn(String code, Pattern pattern) {
        return pattern.matcher(code).results().map(found -> found.group(1)).findFirst();
    }
}
