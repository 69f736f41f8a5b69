package sudoku.cli.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.Grader;
import sudoku.grader.ModelTrial;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.intake.Intake;
import sudoku.grader.loading.InstructorsCode;
import sudoku.grader.submission.Submission;

/**
 * Tries an assignment before a class does. The starter is a handy place to work on the model solution and the hidden
 * tests, and they are easily left there. What would give those away is refused. So is a model solution that loses
 * points, and a wrong solution that loses none. Lesser slips change no grade, and are told as news.
 */
record Rehearsal(Assignment assignment, Consumer<String> news) {
    /** Takes the place of a class's secret. */
    static final String SECRET = "rehearsal";

    /**
     * Tries it.
     *
     * @throws BadInputException if it is not fit to be handed out
     */
    void run(CompilerPool compilers) throws IOException {
        refuseSecretsInTheStarter();
        CopiedSecrets.refuseIn(assignment);
        // These come first, since any of them may be why the tests do not compile.
        for (String slip : SupplySlips.in(assignment)) {
            tell(slip);
        }
        ProblemSet problemSet = ProblemSet.of(assignment, SECRET);
        Grader grader = Grader.prepare(problemSet, compilers);
        for (String warning : grader.warnings()) {
            tell(warning);
        }
        tryStarters(grader);
        boolean modelLosesPoints = tryModelSolution(problemSet, grader);
        // A wrong solution is measured against the model, so trying one means nothing until that is right.
        if (!modelLosesPoints) {
            new WrongSolutionTrial(assignment, this::tell).run(problemSet, compilers);
        }
        tellOfSlipsInTheHandOut();
        if (modelLosesPoints) {
            throw new BadInputException(assignment.name() + " is not ready, since its own model solution loses"
                    + " points. Mend that, or the referee, tests, names or budgets that it must satisfy.");
        }
    }

    private void refuseSecretsInTheStarter() throws IOException {
        AssignmentFolder folder = assignment.folder();
        if (Files.notExists(folder.starter())) {
            return;
        }
        for (Path secret : AssignmentCopy.secretsOf(assignment)) {
            if (secret.startsWith(folder.starter().toRealPath())) {
                throw new BadInputException(secret + " is hidden, so move it out of the starter.");
            }
        }
        List<String> hiddenTests = folder.javaFilesIn(folder.hiddenTests()).stream().map(SourceFile::name).toList();
        for (SourceFile source : folder.javaFilesIn(folder.starter())) {
            if (hiddenTests.contains(source.name())) {
                throw new BadInputException(folder.starter().resolve(source.path())
                        + " has the name of a hidden test. Take it out of the starter, or rename it.");
            }
        }
    }

    private void tryStarters(Grader grader) throws IOException {
        AssignmentFolder folder = assignment.folder();
        for (Path notebook : NotebookFolder.list(folder.starter())) {
            tryStarter(notebook, grader);
            tellOfSlipsIn(notebook);
        }
        if (Files.isDirectory(folder.starterSources())) {
            tryStarter(folder.starterSources(), grader);
        }
    }

    private void tryStarter(Path starter, Grader grader) {
        double score = gradeOf(starter, grader).score();
        if (score > 0 && score >= Points.rounded(assignment.maxScore())) {
            throw new BadInputException(starter + " earns full marks as it is. Take the solution out of it first.");
        }
        if (score > 0) {
            tell(starter + " earns " + outOfAll(score) + " as it is. Is part of a solution left in it?");
        }
    }

    private void tellOfSlipsIn(Path notebook) throws IOException {
        String code = String.join("\n", NotebookFile.read(notebook).sources());
        String rightCheck = "check(\"" + notebook.getFileName() + "\", \"" + assignment.name() + "\")";
        boolean hasACheck = code.lines().anyMatch(line -> line.startsWith("check("));
        if (hasACheck && !code.contains(rightCheck)) {
            tell("the check in " + notebook.getFileName() + " should be " + rightCheck + ".");
        }
        if (starterHasSeveralPackages()) {
            tell("the starter has several packages and a notebook can have only one, so tests may not find its"
                    + " classes.");
        }
        String load = "loadProvided(\"" + assignment.name() + "\")";
        if (!InstructorsCode.suppliedBy(assignment).notebookClassPath().isEmpty() && !code.contains(load)) {
            tell(notebook.getFileName() + " needs a first cell with " + load + ", or it lacks the provided classes"
                    + " and libraries.");
        }
    }

    private boolean starterHasSeveralPackages() {
        AssignmentFolder folder = assignment.folder();
        Set<Path> packages = new HashSet<>();
        for (SourceFile source : folder.javaFilesIn(folder.starterSources())) {
            packages.add(Path.of(source.path()).getParent());
        }
        return packages.size() > 1;
    }

    /** Tells how the model solution does, if there is one. Returns whether it loses points for anything but style. */
    private boolean tryModelSolution(ProblemSet problemSet, Grader grader) {
        Path solution = assignment.folder().solution();
        if (!Files.isDirectory(solution)) {
            return false;
        }
        Grade model = gradeOf(solution, grader);
        String result = "the model solution earns " + outOfAll(model.score()) + ".";
        if (!model.findings().isEmpty()) {
            Finding first = model.findings().get(0);
            result += " The first thing to fix is: " + first.mistake().title() + ". " + first.text();
        }
        if (!model.toFix().forStaff().isEmpty()) {
            result += " On what is hidden: " + model.toFix().forStaff().get(0).text();
        }
        tell(result);
        tellStepsOf(model, problemSet);
        tellCostsOf(model);
        Optional<String> warning = new ModelTrial(model.shortfalls()).warning();
        if (warning.isPresent()) {
            tell(warning.get());
        }
        return warning.isPresent();
    }

    /** The instructor sets each budget by these. */
    private void tellStepsOf(Grade model, ProblemSet problemSet) {
        Map<String, Long> mostSteps = new LinkedHashMap<>();
        for (int index = 0; index < model.verdicts().size(); index++) {
            OptionalLong steps = model.verdicts().get(index).work();
            if (steps.isPresent()) {
                mostSteps.merge(problemSet.problems().get(index).entry(), steps.getAsLong(), Math::max);
            }
        }
        for (TaskResult task : model.tasks()) {
            if (task.work().isPresent()) {
                mostSteps.put(task.name(), task.work().getAsLong());
            }
        }
        for (Map.Entry<String, Long> most : mostSteps.entrySet()) {
            String steps = WorkBudget.inWords(most.getValue());
            tell("the model solution takes up to " + steps + " on " + most.getKey() + ".");
        }
    }

    /** A scale that is too easy costs the model nothing, so only these figures show it. */
    private void tellCostsOf(Grade model) {
        for (Verdict verdict : model.verdicts()) {
            if (verdict.cost().isEmpty()) {
                continue;
            }
            Cost cost = verdict.cost().get();
            List<String> targets = cost.targets().stream().map(Cost::text).toList();
            String figures = "on " + verdict.puzzle() + " the model's answer costs " + Cost.text(cost.value())
                    + ", and the targets are " + String.join(", ", targets) + ".";
            if (cost.differsInSign()) {
                throw new BadInputException(assignment.name() + " is not ready: " + figures + " If the cost is the"
                        + " negative of a profit, the targets must be too.");
            }
            tell(figures + (cost.reachesEveryTarget() ? "" : " It may need more steps. Or is the cost a profit, which"
                    + " must be negated?"));
        }
    }

    private void tellOfSlipsInTheHandOut() throws IOException {
        HandOut handOut = HandOut.of(assignment);
        for (String link : handOut.deadLinks()) {
            tell("the hand-out links to " + link + ", which students will not get.");
        }
        for (String name : handOut.assignmentsNamed()) {
            if (!name.equals(assignment.name())) {
                tell("the hand-out says --assignment " + name + ". Is it still another's?");
            }
        }
    }

    private Grade gradeOf(Path work, Grader grader) {
        Submission submission = Intake.of(assignment).readOne(work);
        return grader.resultOf(submission).grade();
    }

    private String outOfAll(double score) {
        return Points.outOf(score, assignment.maxScore());
    }

    private void tell(String remark) {
        news.accept(assignment.name() + ": " + remark);
    }
}
