package sudoku.grader;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.grader.grade.Points;
import sudoku.grader.results.StudentResult;
import sudoku.grader.text.Names;

/** What a run tells the instructor when it ends. */
final class RunSummary {
    private static final int MOST_NAMED = 10;

    private RunSummary() {
    }

    /**
     * The sentences.
     *
     * @param graded how many were graded anew
     */
    static List<String> of(List<StudentResult> results, int graded, Map<String, Double> lastScores) {
        List<String> news = new ArrayList<>();
        if (graded < results.size()) {
            news.add("Graded " + graded + "; " + (results.size() - graded) + " had not changed.");
        }
        List<String> moves = results.stream().flatMap(result -> Stream.ofNullable(lastScores.get(result.student().id()))
                .filter(last -> last != result.grade().score()).map(last -> result.student().label() + " moved from "
                        + Points.text(last) + " to " + Points.text(result.grade().score()) + ".")).toList();
        moves.stream().limit(MOST_NAMED).forEach(news::add);
        if (moves.size() > MOST_NAMED) {
            news.add((moves.size() - MOST_NAMED) + " more scores moved.");
        }
        List<String> missing = labelsOf(results, StudentResult::isMissing);
        if (!missing.isEmpty()) {
            news.add("Nothing from: " + Names.listed(missing) + ".");
        }
        count("Still to mark in marks.csv, and not posted: ", labelsOf(results, result -> !result.unmarked().isEmpty()))
                .ifPresent(news::add);
        count("Not posted until a flag is dealt with: ",
                labelsOf(results, result -> !result.standing().holds().isEmpty())).ifPresent(news::add);
        count("Flagged, for you to look at: ", labelsOf(results, result -> !result.grade().flags().isEmpty()))
                .ifPresent(news::add);
        return news;
    }

    private static List<String> labelsOf(List<StudentResult> results, Predicate<StudentResult> isWanted) {
        return results.stream().filter(isWanted).map(result -> result.student().label()).toList();
    }

    private static Optional<String> count(String heading, List<String> students) {
        return students.isEmpty() ? Optional.empty() : Optional.of(heading + students.size() + ". See "
                + (students.size() > MOST_NAMED ? "index.html" : String.join("; ", students)) + ".");
    }
}
