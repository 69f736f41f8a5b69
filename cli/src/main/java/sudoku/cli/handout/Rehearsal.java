package sudoku.cli.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.Grader;
import sudoku.grader.ModelTrial;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.intake.Intake;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Submission;

/**
 * Tries an assignment before a class does. The starter is a handy place to work on the model solution and the hidden
 * tests, and they are easily left there. What would give those away is refused, and so is an assignment whose check
 * gives a wrong solution full marks. Lesser slips change no grade, and are told as news.
 */
public record Rehearsal(Assignment assignment, Consumer<String> news) {
    /**
     * What a rehearsal found out.
     *
     * @param publicTasks the assignment's tasks, as far as their tests are visible
     */
    public record Report(List<Task> publicTasks, ModelTrial model) {
    }

    /** Tries it. */
    public Report run(CompilerPool compilers) throws IOException {
        refuseSecretsInTheStarter();
        ProblemSet problemSet = ProblemSet.of(assignment, "rehearsal");
        Grader grader = Grader.prepare(problemSet, compilers);
        grader.warnings().forEach(this::tell);
        for (Path notebook : NotebookFolder.list(assignment.folder().starter())) {
            tryStarter(notebook, grader);
            tellOfSlipsIn(notebook);
        }
        if (Files.isDirectory(assignment.folder().starterSources())) {
            tryStarter(assignment.folder().starterSources(), grader);
        }
        ModelTrial trial = new ModelTrial(List.of());
        if (Files.isDirectory(assignment.folder().solution())) {
            Grade model = grader.resultOf(Intake.of(assignment).readOne(assignment.folder().solution())).grade();
            tell("the model solution earns " + outOfAll(model.score()) + "." + model.findings().stream().findFirst()
                    .map(first -> " The first thing to fix is: " + first.mistake().title() + ". " + first.text())
                    .orElse(""));
            tellWorkOf(model, problemSet);
            trial = new ModelTrial(model.shortfalls());
            trial.warning().ifPresent(this::tell);
        }
        tryWrongSolutions(problemSet, compilers);
        tellOfSlipsInTheHandOut();
        return new Report(grader.publicTasks(), trial);
    }

    private void tellOfSlipsInTheHandOut() throws IOException {
        HandOut handOut = HandOut.of(assignment);
        handOut.deadLinks().forEach(link -> tell("the hand-out links to " + link + ", which students will not get."));
        handOut.assignmentsNamed().stream().filter(name -> !name.equals(assignment.name()))
                .forEach(name -> tell("the hand-out says --assignment " + name + ". Is it still another's?"));
    }

    /** The instructor sets each budget by these. */
    private void tellWorkOf(Grade model, ProblemSet problemSet) {
        Map<String, Long> most = new LinkedHashMap<>();
        for (int index = 0; index < model.verdicts().size(); index++) {
            String entry = problemSet.problems().get(index).entry();
            model.verdicts().get(index).work().ifPresent(steps -> most.merge(entry, steps, Math::max));
        }
        model.tasks().forEach(task -> task.work().ifPresent(steps -> most.put(task.name(), steps)));
        most.forEach((name, steps) ->
                tell("the model solution takes up to " + WorkBudget.inWords(steps) + " on " + name + "."));
    }

    private void refuseSecretsInTheStarter() throws IOException {
        if (Files.notExists(assignment.folder().starter())) {
            return;
        }
        for (Path secret : AssignmentCopy.secretsOf(assignment)) {
            if (secret.startsWith(assignment.folder().starter().toRealPath())) {
                throw new BadInputException(secret + " is hidden, so move it out of the starter.");
            }
        }
        List<String> hiddenTests =
                assignment.folder().javaFilesIn(assignment.folder().hiddenTests()).stream().map(SourceFile::name)
                .toList();
        for (SourceFile source : assignment.folder().javaFilesIn(assignment.folder().starter())) {
            if (hiddenTests.contains(source.name())) {
                throw new BadInputException(assignment.folder().starter().resolve(source.path())
                        + " has the name of a hidden"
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

    private void tellOfSlipsIn(Path notebook) throws IOException {
        List<String> cells = NotebookFile.read(notebook).sources();
        String check = "check(\"" + notebook.getFileName() + "\", \"" + assignment.name() + "\")";
        if (cells.stream().flatMap(String::lines).anyMatch(line -> line.startsWith("check("))
                && cells.stream().noneMatch(cell -> cell.contains(check))) {
            tell("the check in " + notebook.getFileName() + " should be " + check + ".");
        }
        if (assignment.folder().javaFilesIn(assignment.folder().starterSources()).stream()
                .map(file -> Path.of(file.path()).getParent())
                .distinct().count() > 1) {
            tell("the starter has several packages and a notebook can have only one, so tests may not find its"
                    + " classes.");
        }
        String load = "loadProvided(\"" + assignment.name() + "\")";
        if (Files.isDirectory(assignment.folder().provided())
                && cells.stream().noneMatch(cell -> cell.contains(load))) {
            tell(notebook.getFileName() + " needs a first cell with " + load + ", or it lacks the provided classes.");
        }
    }

    private void tryWrongSolutions(ProblemSet whole, CompilerPool compilers) {
        List<WrongSolution> solutions = WrongSolution.allOf(assignment);
        if (solutions.isEmpty()) {
            return;
        }
        // The leaderboard earns no points, and a slow solver would use up all its time.
        ProblemSet problemSet = whole.publicPart().withoutRace();
        Grader grader = Grader.prepare(problemSet, compilers);
        Intake intake = Intake.of(assignment);
        // A point that the model solution loses too says nothing of a mistake.
        OptionalDouble best = Files.isDirectory(assignment.folder().solution())
                ? OptionalDouble.of(scoreOf(assignment.folder().solution(), grader)) : OptionalDouble.empty();
        List<StudentResult> results = Parallel.map(solutions,
                solution -> grader.resultOf(completed(intake.readOne(solution.path()))));
        for (int index = 0; index < solutions.size(); index++) {
            judge(solutions.get(index), results.get(index), problemSet, best);
        }
        tell(solutions.size() == 1 ? "tried 1 wrong solution, and it loses points."
                : "tried " + solutions.size() + " wrong solutions, and each loses points.");
    }

    /** The model's files stand in for those that it lacks, so that it makes just its one mistake. */
    private Submission completed(Submission wrong) {
        List<String> own = wrong.sources().stream().map(SourceFile::name).toList();
        List<SourceFile> model = assignment.folder().javaFilesIn(assignment.folder().solution());
        return !model.stream().map(SourceFile::name).toList().containsAll(own) || own.isEmpty() ? wrong
                : Submission.of(wrong.student().id(), Stream.concat(wrong.sources().stream(),
                        model.stream().filter(file -> !own.contains(file.name()))).toList());
    }

    private void judge(WrongSolution solution, StudentResult result, ProblemSet problemSet, OptionalDouble best) {
        if (result.grade().score() >= best.orElse(result.grade().worth())) {
            throw new BadInputException(solution.path() + " loses no points in a student's check. Add a public puzzle"
                    + " or a visible test that it fails, or take it out if it is not wrong.");
        }
        Optional<Feedback.Fix> first = Feedback.of(problemSet, result).fixes().stream().findFirst();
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

    private double scoreOf(Path work, Grader grader) {
        return grader.resultOf(Intake.of(assignment).readOne(work)).grade().score();
    }

    private String outOfAll(double score) {
        return Points.outOf(score, assignment.maxScore());
    }

    private void tell(String remark) {
        news.accept(assignment.name() + ": " + remark);
    }
}
