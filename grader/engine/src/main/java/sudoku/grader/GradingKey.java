package sudoku.grader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.run.TestFiles;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Submission;

/** Fingerprints of all that a grade depends on, by which to tell that a saved one still holds. */
final class GradingKey {
    private final Paper paper;
    private final String resources;
    private final String ofThePaper;

    GradingKey(Examiner examiner) {
        paper = examiner.paper();
        resources = ofResources();
        Assignment assignment = paper.assignment();
        Fingerprint fingerprint = new Fingerprint().add(Fingerprint.ofKit()).add(resources).add(List.of(
                assignment.limits(), assignment.kind().map(AssignmentKind::fingerprint), assignment.methodPoints(),
                assignment.tests(), assignment.tasks(), assignment.style(), assignment.opened(),
                assignment.countsWork(), assignment.race().map(Assignment.Race::cpuTime), assignment.lesson())
                .toString());
        paper.problems().forEach(problem -> fingerprint.add(problem.puzzle().text()).add(problem.toString()));
        paper.race().forEach(puzzle -> fingerprint.add(puzzle.text()));
        fingerprint.add(examiner.tests().hidden().tests().isEmpty() ? "" : Long.toString(paper.testSeed()));
        List.of(examiner.starter(), examiner.api().provided().sources(), examiner.tests().visible().sources(),
                examiner.tests().hidden().sources()).forEach(sources -> withSources(fingerprint, sources));
        ofThePaper = fingerprint.toString();
    }

    /** The fingerprint of the submission's sources, the paper and the grader. */
    String of(Submission submission) {
        return withSources(new Fingerprint().add(ofThePaper).add(submission.defect().orElse("")), submission.sources())
                .toString();
    }

    /** Tests and style rules read their files as they run, so those could change in the middle of a class. */
    void requireSameResources() {
        if (!ofResources().equals(resources)) {
            throw new GraderFault("A file that the assignment's tests or rules read has changed. Run this again.");
        }
    }

    private static Fingerprint withSources(Fingerprint fingerprint, List<SourceFile> sources) {
        sources.forEach(source -> fingerprint.add(source.path()).add(source.text()).add(source.cells().toString()));
        return fingerprint;
    }

    private String ofResources() {
        Fingerprint fingerprint = new Fingerprint();
        try {
            for (Path folder : TestPlan.filesFor(paper).map(TestFiles::resources).orElse(List.of())) {
                fingerprint.addFiles(folder);
            }
            for (Path file : paper.assignment().style().rules().map(StyleRules::files).orElse(List.of())) {
                fingerprint.addFiles(file);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new GraderFault("Cannot read the files of the assignment's tests or rules", e);
        }
        return fingerprint.toString();
    }
}
