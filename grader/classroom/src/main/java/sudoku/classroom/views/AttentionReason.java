package sudoku.classroom.views;

import java.util.List;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.results.StudentResult;

/** A reason for a student to need the instructor's attention. The class page lists them in this order. */
enum AttentionReason {
    HELD("Held"),
    LOW("Under half of the points"),
    COMPULSORY("Missed a compulsory puzzle"),
    MISSING("Handed in nothing"),
    FLAGGED("Flagged"),
    UNMARKED("Still to mark");

    private final String title;

    AttentionReason(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    boolean appliesTo(StudentResult result) {
        if (this == MISSING) {
            return result.isMissing() && !result.isExcused();
        }
        return !detailsOf(result).isEmpty();
    }

    List<String> detailsOf(StudentResult result) {
        Grade grade = result.grade();
        boolean hasWorkThatCounts = !result.isMissing() && !result.isExcused();
        List<String> details = switch (this) {
            case HELD -> result.standing().holds().stream().map(Flag::toString).toList();
            case LOW -> hasWorkThatCounts ? detailsIfLow(result) : List.of();
            case COMPULSORY -> hasWorkThatCounts && grade.ran() ? grade.compulsoryMissed() : List.of();
            case MISSING -> List.of();
            case FLAGGED -> grade.flags().stream().filter(flag -> !flag.holds()).map(Flag::toString).toList();
            case UNMARKED -> result.unmarked();
        };
        return details.stream().map(TerminalText::of).toList();
    }

    /** It goes by the code's points, so that a mark which is still to come makes nobody look weak. */
    private static List<String> detailsIfLow(StudentResult result) {
        Grade ofTheCode = result.grade().keeping(Credit::isTheGraders);
        if (2 * ofTheCode.score() >= ofTheCode.worth()) {
            return List.of();
        }
        String points = Points.outOf(ofTheCode.score(), ofTheCode.worth());
        return List.of(result.firstToFix().isEmpty() ? points : points + ": " + result.firstToFix());
    }
}
