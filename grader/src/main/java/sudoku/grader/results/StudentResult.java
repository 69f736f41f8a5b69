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
public record StudentResult(Student student, List<String> repairs, Grade grade) {
    public StudentResult {
        repairs = List.copyOf(repairs);
    }

    /** Someone who handed in nothing may have been excused, so unless the instructor gave points, nothing is posted. */
    public boolean hasGradeToPost() {
        return student.status() != Student.Status.MISSING
                || grade.credits().stream().anyMatch(Credit::isAdjustment);
    }

    /** Their row's method in the summary table. */
    public MethodLabel label() {
        return student.status() == Student.Status.MISSING ? MethodLabel.ABSENT : grade.method().label();
    }

    /** The result of a submission that earned this grade. Any doubt about the upload becomes a flag. */
    public static StudentResult of(Submission submission, Grade grade) {
        Stream<String> misread = submission.encodings().stream().filter(any -> !grade.ran())
                .map(encoding -> "encoding: it could not be run, and was read as " + encoding
                        + ". If that is wrong, grade its upload again with --encoding");
        return new StudentResult(submission.student(),
                Stream.concat(submission.repairs().stream(), grade.repairs().stream()).toList(),
                grade.with(List.of(), Stream.concat(submission.doubts().stream(), misread).toList()));
    }
}
