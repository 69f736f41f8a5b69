package sudoku.grader.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
import sudoku.grader.judge.Points;
import sudoku.internal.SavedText;

/**
 * Tries an assignment before a class does. The starter is a handy place to work on the model solution and the hidden
 * tests, and they are easily left there. What would give those away is refused; lesser slips are told as news.
 */
record Rehearsal(Assignment assignment, Consumer<String> news) {
    void run(Workshops workshops) throws IOException {
        refuseSecretsInTheStarter();
        Grader grader = new Grader(Paper.of(assignment, "rehearsal"), workshops);
        for (Path notebook : Kit.notebooksIn(assignment.starter())) {
            tryStarter(notebook, grader);
            tellOfAnotherAssignmentsCheck(notebook);
        }
        if (Files.isDirectory(assignment.starterSources())) {
            tryStarter(assignment.starterSources(), grader);
        }
        if (Files.isDirectory(assignment.solution())) {
            tell("the model solution earns " + outOfAll(scoreOf(assignment.solution(), grader)) + ".");
        }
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
