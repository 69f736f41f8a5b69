package sudoku.grader.judge;

import static sudoku.Idea.BOX_SCAN;
import static sudoku.Idea.CELL_DOMAINS;
import static sudoku.Idea.GENERATE_AND_TEST;
import static sudoku.Idea.HIDDEN_SINGLES;
import static sudoku.Idea.PARTIAL_DOMAINS;
import static sudoku.Idea.SEARCH;
import static sudoku.Idea.UNIT_DOMAINS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import sudoku.Idea;

/**
 * A method's name in the summary table. Labels sort as the table does: the report's five in its order, then any others.
 *
 * @param rank its place in that order; the labels that the report does not have share one
 */
public record MethodLabel(int rank, String text) implements Comparable<MethodLabel> {
    private static final Set<Idea> FIFTH_ROW = Set.of(BOX_SCAN, PARTIAL_DOMAINS);
    private static final List<String> REPORT = List.of(
            "Domains (cells)",
            "Domains (cells, candidate count check)",
            "Domains (rows, columns, boxes)",
            "Domains + generate-and-test (rows, columns, boxes)",
            "Generate-and-test + domains (partial)");

    private static final MethodLabel UNCLAIMED = new MethodLabel(REPORT.size() + 1, "No method claimed");
    static final MethodLabel NEVER_RAN = new MethodLabel(REPORT.size() + 2, "No solver that could be run");

    /** The label for a combination of ideas. */
    public static MethodLabel of(Set<Idea> ideas) {
        if (ideas.isEmpty()) {
            return UNCLAIMED;
        }
        // In its fifth row alone, the report's "generate-and-test" means the box scan.
        String text = ideas.equals(FIFTH_ROW) ? REPORT.get(4) : composed(ideas);
        return new MethodLabel(REPORT.contains(text) ? REPORT.indexOf(text) : REPORT.size(), text);
    }

    @Override
    public int compareTo(MethodLabel other) {
        return Comparator.comparingInt(MethodLabel::rank).thenComparing(MethodLabel::text).compare(this, other);
    }

    @Override
    public String toString() {
        return text;
    }

    private static String composed(Set<Idea> ideas) {
        boolean domains = !Collections.disjoint(ideas, Set.of(CELL_DOMAINS, UNIT_DOMAINS, PARTIAL_DOMAINS));
        boolean guesses = ideas.contains(SEARCH) || ideas.contains(GENERATE_AND_TEST);
        List<String> terms = new ArrayList<>();
        addIf(ideas.contains(BOX_SCAN), terms, "box scan");
        addIf(domains, terms, "domains");
        addIf(!domains && ideas.contains(HIDDEN_SINGLES), terms, "candidate count check");
        // Beside domains the report calls search "generate-and-test". Without them the two need telling apart.
        addIf(guesses, terms, domains || !ideas.contains(SEARCH) ? "generate-and-test" : "search");

        List<String> scope = new ArrayList<>();
        addIf(ideas.contains(CELL_DOMAINS), scope, "cells");
        addIf(ideas.contains(UNIT_DOMAINS), scope, "rows, columns, boxes");
        addIf(ideas.contains(PARTIAL_DOMAINS), scope, "partial");
        addIf(domains && ideas.contains(HIDDEN_SINGLES), scope, "candidate count check");

        String text = String.join(" + ", terms) + (domains ? " (" + String.join(", ", scope) + ")" : "");
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static void addIf(boolean condition, List<String> words, String word) {
        if (condition) {
            words.add(word);
        }
    }
}
