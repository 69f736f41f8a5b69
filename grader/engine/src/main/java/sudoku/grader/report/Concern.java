package sudoku.grader.report;

import java.util.List;
import java.util.function.Function;
import sudoku.grader.results.StudentResult;
import sudoku.grader.text.TerminalText;

/** A reason for a student to need the instructor's attention. The class's page lists them in this order. */
enum Concern {
    FLAGGED("Flagged", result -> result.grade().flags()),
    NOT_RUN("Could not be run", result -> result.isMissing() || result.grade().ran() ? List.of()
            : result.grade().findings().stream().limit(1).map(finding -> finding.mistake().title()).toList()),
    COMPULSORY("Missed a compulsory puzzle",
            result -> result.grade().ran() ? result.grade().compulsoryMissed() : List.of()),
    UNMARKED("Still to mark", StudentResult::unmarked),
    MISSING("Handed in nothing",
            result -> result.isMissing() && !result.standing().excused() ? List.of("") : List.of());

    private final String title;
    private final Function<StudentResult, List<String>> details;

    Concern(String title, Function<StudentResult, List<String>> details) {
        this.title = title;
        this.details = details;
    }

    String title() {
        return title;
    }

    boolean touches(StudentResult result) {
        return !details.apply(result).isEmpty();
    }

    List<String> detailsOf(StudentResult result) {
        return details.apply(result).stream().filter(words -> !words.isEmpty()).map(TerminalText::of).toList();
    }
}
