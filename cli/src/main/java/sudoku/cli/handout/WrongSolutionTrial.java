package sudoku.cli.handout;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import sudoku.cells.code.SourceFile;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.intake.Intake;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Submission;

/** The part of a rehearsal which proves that a student's own check would catch each of the wrong solutions. */
record WrongSolutionTrial(Assignment assignment, Consumer<String> news) {
    /**
     * Checks each of them.
     *
     * @throws BadInputException if one loses no points
     */
    void run(ProblemSet whole, CompilerPool compilers) {
        List<WrongSolution> solutions = WrongSolution.allOf(assignment);
        if (solutions.isEmpty()) {
            return;
        }
        // The leaderboard earns no points, and a slow solver would use up all its time.
        ProblemSet problemSet = whole.publicPart().withoutRace();
        Grader grader = Grader.prepare(problemSet, compilers);
        Intake intake = Intake.of(assignment);
        OptionalDouble modelScore = scoreOfTheModel(intake, grader);
        List<StudentResult> results = Parallel.map(solutions, solution -> {
            Submission submission = intake.readOne(solution.path());
            return grader.resultOf(completedFromTheModel(submission));
        });

        for (int index = 0; index < solutions.size(); index++) {
            WrongSolution solution = solutions.get(index);
            StudentResult result = results.get(index);
            // A point that the model solution loses too says nothing of a mistake.
            if (result.grade().score() >= modelScore.orElse(result.grade().worth())) {
                throw new BadInputException(solution.path() + " loses no points in a student's check. Add a public"
                        + " puzzle or a visible test that it fails, or take it out if it is not wrong.");
            }
            tellOfPoorFeedback(solution, result, problemSet);
        }
        if (solutions.size() == 1) {
            news.accept("tried 1 wrong solution, and it loses points.");
        } else {
            news.accept("tried " + solutions.size() + " wrong solutions, and each loses points.");
        }
    }

    private OptionalDouble scoreOfTheModel(Intake intake, Grader grader) {
        Path solution = assignment.folder().solution();
        if (!Files.isDirectory(solution)) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(grader.resultOf(intake.readOne(solution)).grade().score());
    }

    /** If it only replaces some of the model's files, it gets the others, so that it makes just its one mistake. */
    private Submission completedFromTheModel(Submission wrong) {
        List<SourceFile> model = assignment.folder().javaFilesIn(assignment.folder().solution());
        List<String> ownNames = namesOf(wrong.sources());
        if (ownNames.isEmpty() || !namesOf(model).containsAll(ownNames)) {
            return wrong;
        }
        List<SourceFile> sources = new ArrayList<>(wrong.sources());
        for (SourceFile file : model) {
            if (!ownNames.contains(file.name())) {
                sources.add(file);
            }
        }
        return Submission.of(wrong.student().id(), sources);
    }

    private void tellOfPoorFeedback(WrongSolution solution, StudentResult result, ProblemSet problemSet) {
        List<Feedback.Fix> fixes = Feedback.of(problemSet, result).fixes();
        String shown = "It names nothing to fix.";
        if (!fixes.isEmpty()) {
            shown = "The first thing to fix is: " + fixes.get(0).title() + ". " + fixes.get(0).text();
        }
        if (solution.words().isEmpty() && !result.grade().ran()) {
            news.accept(solution.path() + " loses its points only because it cannot be run. " + shown);
        }
        for (String words : solution.words()) {
            if (fixes.isEmpty() || !shows(fixes.get(0), words)) {
                news.accept("check does not show \"" + words + "\" for " + solution.path() + ". " + shown);
            }
        }
    }

    /** The lines of code that a fix quotes do not count, since the comment with the words may be one of them. */
    private static boolean shows(Feedback.Fix fix, String words) {
        String shown = String.join(" ", fix.title(), "(" + fix.about() + ")", fix.text(), fix.grid(), fix.advice());
        return singleSpaced(shown).contains(singleSpaced(words));
    }

    private static String singleSpaced(String text) {
        return text.replaceAll("\\s+", " ");
    }

    private static List<String> namesOf(List<SourceFile> sources) {
        return sources.stream().map(SourceFile::name).toList();
    }
}
