package sudoku.grader.results;

import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * One student's line in the class's results.
 *
 * @param repairs what was mended in their upload before it was graded
 */
public record StudentResult(Student student, List<String> repairs, Grade grade, StudentStanding standing) {
    public StudentResult {
        repairs = List.copyOf(repairs);
    }

    /** The result of a submission that earned this grade. Any doubt about the upload becomes a flag. */
    public static StudentResult of(Submission submission, Grade grade) {
        Stream<String> misread = submission.encodings().stream().filter(any -> !grade.ran())
                .map(encoding -> "encoding: it could not be run, and was read as " + encoding
                        + ". If that is wrong, grade its upload again with --encoding");
        return new StudentResult(submission.student(),
                Stream.concat(submission.repairs().stream(), grade.repairs().stream()).toList(),
                grade.with(List.of(), Stream.concat(submission.doubts().stream(), misread).toList()),
                        StudentStanding.NONE);
    }

    /** Whether they are on the roster and handed in nothing. */
    public boolean isMissing() {
        return student.status() == Student.Status.MISSING;
    }

    /** The names of the parts that the instructor has still to mark. */
    public List<String> unmarked() {
        return isMissing() || standing.excused() ? List.of() : standing.marks().stream()
                .filter(mark -> mark.points().isEmpty()).map(mark -> mark.part().name()).toList();
    }

    /** Why their score may yet change. */
    public List<String> pending() {
        return Stream.concat(unmarked().stream().map(part -> part + " is not marked yet"), standing.holds().stream())
                .toList();
    }

    /** Someone who handed in nothing may have been excused, so unless the instructor gave points, nothing is posted. */
    public boolean hasGradeToPost() {
        boolean given = grade.credits().stream().anyMatch(Credit::isAdjustment)
                || standing.marks().stream().anyMatch(mark -> mark.points().isPresent());
        return (given || !isMissing()) && pending().isEmpty() && !standing.excused()
                && standing.siteGrade().isEmpty();
    }

    /** The title of the mistake that they should mend first; empty if there is none. */
    public String firstToFix() {
        return grade.findings().stream().findFirst().map(finding -> finding.mistake().title()).orElse("");
    }

    /** Their row's method in the summary table. */
    public MethodLabel label() {
        return isMissing() ? MethodLabel.ABSENT : grade.method().label();
    }

    /** The same result, with one more reason for the instructor to look at it. */
    public StudentResult flagged(String flag) {
        return new StudentResult(student, repairs, grade.with(List.of(), List.of(flag)), standing);
    }

    /** The same result, which is flagged, and is not to be posted. */
    public StudentResult held(String reason, String flag) {
        return flagged(flag).with(standing.heldBecause(reason));
    }

    /** The same result, with this standing. */
    public StudentResult with(StudentStanding other) {
        return new StudentResult(student, repairs, grade, other);
    }
}
