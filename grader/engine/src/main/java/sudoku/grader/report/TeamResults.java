package sudoku.grader.report;

import java.util.List;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.Student;

/** The results of a team's members. They handed in the same code, but their marks and lateness may differ. */
record TeamResults(List<StudentResult> members) {
    /** A result in the team's name, with only what all its members have. */
    StudentResult shared() {
        StudentResult first = members.get(0);
        Grade grade = first.grade().keeping(credit -> credit.isTheGraders() || allHaveCredit(credit));
        List<HandMark> marks = first.standing().marks().stream().filter(this::allHaveMark).toList();
        Student team = new Student(first.student().team());
        return new StudentResult(team, first.repairs(), grade, StudentStanding.ofMarks(marks));
    }

    boolean allGetTheSameGrade() {
        List<Credit> credits = members.get(0).grade().credits();
        return members.stream().allMatch(member -> member.hasGradeToPost() && member.grade().credits().equals(credits));
    }

    private boolean allHaveCredit(Credit credit) {
        return members.stream().allMatch(member -> member.grade().credits().contains(credit));
    }

    private boolean allHaveMark(HandMark mark) {
        return members.stream().allMatch(member -> member.standing().marks().contains(mark));
    }
}
