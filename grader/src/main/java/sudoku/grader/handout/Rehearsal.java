package sudoku.grader.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.grader.Grader;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Workshops;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.intake.Starter;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.Points;
import sudoku.grader.judge.Result;
import sudoku.grader.report.Feedback;
import sudoku.internal.SavedText;

/**
 * Tries an assignment before a class does. The starter is a handy place to work on the model solution and the hidden
 * tests, and they are easily left there. What would give those away is refused, and so is an assignment whose check
 * gives a wrong solution full marks. Lesser slips change no grade, and are told as news.
 */
record Rehearsal(Assignment assignment, Consumer<String> news) {
    void run(Workshops workshops) throws IOException {
        refuseSecretsInTheStarter();
        Paper paper = Paper.of(assignment, "rehearsal");
        Grader grader = new Grader(paper, workshops);
        grader.warnings().forEach(this::tell);
        for (Path notebook : Kit.notebooksIn(assignment.starter())) {
            tryStarter(notebook, grader);
            tellOfAnotherAssignmentsCheck(notebook);
        }
        if (Files.isDirectory(assignment.starterSources())) {
            tryStarter(assignment.starterSources(), grader);
        }
        if (Files.isDirectory(assignment.solution())) {
            Grade model = grader.resultOf(Intake.readOne(assignment.solution(), Starter.NONE)).grade();
            tell("the model solution earns " + outOfAll(model.score()) + "." + model.findings().stream().findFirst()
                    .map(first -> " The first thing to fix is: " + first.mistake().title() + ". " + first.text())
                    .orElse(""));
        }
        tryWrongSolutions(paper, workshops);
        for (String link : HandOut.of(assignment).deadLinks()) {
            tell("the hand-out links to " + link + ", which students will not get.");
        }
    }

    private void refuseSecretsInTheStarter() throws IOException {
        if (Files.notExists(assignment.starter())) {
            return;
        }
        for (Path secret : AssignmentCopy.secretsOf(assignment)) {
            if (secret.startsWith(assignment.starter().toRealPath())) {
                throw new BadInputException(secret + " is hidden, so move it out of the starter.");
            }
        }
        List<String> hiddenTests = Intake.javaFilesIn(assignment.hiddenTests()).stream().map(SourceFile::name).toList();
        for (SourceFile source : Intake.javaFilesIn(assignment.starter())) {
            if (hiddenTests.contains(source.name())) {
                throw new BadInputException(assignment.starter().resolve(source.path()) + " has the name of a hidden"
                        + " test. Take it out of the starter, or rename it.");
            }
        }
    }

    private void tryStarter(Path starter, Grader grader) {
        double score = scoreOf(starter, grader);
        if (score > 0 && score >= Points.rounded(assignment.maxScore())) {
            throw new BadInputException(starter + " earns full marks as it is. Take the solution out of it first.");
        }
        if (score > 0) {
            tell(starter + " earns " + outOfAll(score) + " as it is. Is part of a solution left in it?");
        }
    }

    private void tellOfAnotherAssignmentsCheck(Path notebook) throws IOException {
        String json = SavedText.decode(Files.readAllBytes(notebook));
        String call = "check(\"" + notebook.getFileName() + "\", \"" + assignment.name() + "\")";
        if (json.contains("\"check(") && !json.replace("\\\"", "\"").contains(call)) {
            tell("the check in " + notebook.getFileName() + " should be " + call + ".");
        }
    }

    private void tryWrongSolutions(Paper whole, Workshops workshops) {
        List<WrongSolution> solutions = WrongSolution.allOf(assignment);
        if (solutions.isEmpty()) {
            return;
        }
        // The leaderboard earns no points, and a slow solver would use up all its time.
        Paper paper = new Paper(assignment.withoutRace(), whole.publicPart().problems(), List.of(), false);
        Grader grader = new Grader(paper, workshops);
        Starter starter = Starter.in(assignment.starter());
        // A point that the model solution loses too says nothing of a mistake.
        double best = Files.isDirectory(assignment.solution()) ? scoreOf(assignment.solution(), grader)
                : Points.rounded(paper.maxScore());
        List<Result> results = Grader.inParallel(solutions,
                solution -> grader.resultOf(Intake.readOne(solution.path(), starter)));
        for (int index = 0; index < solutions.size(); index++) {
            judge(solutions.get(index), results.get(index), paper, best);
        }
        tell(solutions.size() == 1 ? "tried 1 wrong solution, and it loses points."
                : "tried " + solutions.size() + " wrong solutions, and each loses points.");
    }

    private void judge(WrongSolution solution, Result result, Paper paper, double best) {
        if (result.grade().score() >= best) {
            throw new BadInputException(solution.path() + " loses no points in a student's check. Add a public puzzle"
                    + " or a visible test that it fails, or take it out if it is not wrong.");
        }
        Optional<Feedback.Fix> first = Feedback.of(paper, result).fixes().stream().findFirst();
        String shown = first.map(fix -> "The first thing to fix is: " + fix.title() + ". " + fix.text())
                .orElse("It names nothing to fix.");
        if (solution.words().isEmpty() && !result.grade().ran()) {
            tell(solution.path() + " loses its points only because it cannot be run. " + shown);
        }
        for (String words : solution.words()) {
            if (first.filter(fix -> shows(fix, words)).isEmpty()) {
                tell("check does not show \"" + words + "\" for " + solution.path() + ". " + shown);
            }
        }
    }

    /** The lines of code that a fix quotes do not count, since the comment with the words may be one of them. */
    private static boolean shows(Feedback.Fix fix, String words) {
        String shown = String.join(" ", fix.title(), "(" + fix.about() + ")", fix.text(), fix.grid(), fix.advice());
        return shown.replaceAll("\\s+", " ").contains(words.replaceAll("\\s+", " "));
    }

    private static double scoreOf(Path work, Grader grader) {
        return grader.resultOf(Intake.readOne(work, Starter.NONE)).grade().score();
    }

    private String outOfAll(double score) {
        return Points.outOf(score, assignment.maxScore());
    }

    private void tell(String remark) {
        news.accept(assignment.name() + ": " + remark);
    }
}
