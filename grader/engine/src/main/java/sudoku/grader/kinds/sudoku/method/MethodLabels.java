package sudoku.grader.kinds.sudoku.method;

import static sudoku.Idea.BOX_SCAN;
import static sudoku.Idea.CELL_DOMAINS;
import static sudoku.Idea.HIDDEN_SINGLES;
import static sudoku.Idea.PARTIAL_DOMAINS;
import static sudoku.Idea.SEARCH;
import static sudoku.Idea.UNIT_DOMAINS;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.Idea;
import sudoku.grader.grade.MethodLabel;

/** Names a solver's method as the report's table does. The report's five rank first, in its order. */
public final class MethodLabels {
    private static final List<String> REPORT = List.of(
            "Domains (cells)",
            "Domains (cells, candidate count check)",
            "Domains (rows, columns, boxes)",
            "Domains + generate-and-test (rows, columns, boxes)",
            "Generate-and-test + domains (partial)");
    // In its fifth row alone, the report's "generate-and-test" means the box scan.
    private static final MethodLabel FIFTH_ROW = new MethodLabel(4, REPORT.get(4), "生成検査+値域付加(一部)");
    private static final MethodLabel UNSOUND = new MethodLabel(REPORT.size() + 1, "Unsound deductions", "誤りのある推論");

    private static final Term COUNT_CHECK = new Term("candidate count check", "候補出現回数チェック");

    /** A part of a label, in both of the table's languages. */
    private record Term(String english, String japanese) { }

    private MethodLabels() {
    }

    /** The label for a combination of ideas. */
    public static MethodLabel of(Set<Idea> ideas) {
        return composed(new Claim(ideas), Observation.NONE);
    }

    /**
     * A solver's row of the table. That is its claim, unless it has none or was seen to do more. Then it is what was
     * seen, and the claim supplies only the kind of domains, which no probe can tell.
     */
    public static MethodLabel of(Claim claim, Observation seen) {
        if (seen.approach() == Observation.Approach.NONE) {
            return MethodLabel.NEVER_RAN;
        }
        if (!claim.ideas().isEmpty() && claim.exceededBy(seen).isEmpty()) {
            return of(claim.ideas());
        }
        if (!seen.fitsAMethod()) {
            return seen.approach() == Observation.Approach.UNSOUND ? UNSOUND : MethodLabel.UNCLEAR;
        }
        return composed(withWhatWasSeen(claim, seen), seen);
    }

    private static Claim withWhatWasSeen(Claim claim, Observation seen) {
        Set<Idea> ideas = EnumSet.noneOf(Idea.class);
        ideas.addAll(claim.ideas());
        if (seen.shows(Skill.SEARCH)) {
            ideas.add(SEARCH);
        } else if (seen.shows(Skill.HIDDEN_ROWS) || seen.shows(Skill.HIDDEN_COLUMNS)) {
            ideas.remove(BOX_SCAN);
            ideas.add(HIDDEN_SINGLES);
        } else if (seen.shows(Skill.HIDDEN_BOXES) && !ideas.contains(HIDDEN_SINGLES)) {
            ideas.add(claim.has(CELL_DOMAINS) ? HIDDEN_SINGLES : BOX_SCAN);
        }
        return new Claim(ideas);
    }

    /** Naked singles and logic beyond singles are no ideas that can be claimed, so they come from what was seen. */
    private static MethodLabel composed(Claim claim, Observation seen) {
        if (claim.ideas().equals(Set.of(BOX_SCAN, PARTIAL_DOMAINS)) && !seen.shows(Skill.BEYOND_SINGLES)) {
            return FIFTH_ROW;
        }
        List<Term> terms = mainTerms(claim, seen);
        List<Term> details = termsInBrackets(claim, seen);
        String english = joined(terms, Term::english, " + ") + bracketed(joined(details, Term::english, ", "));
        String japanese = joined(terms, Term::japanese, "+") + bracketed(joined(details, Term::japanese, "，"));
        String text = Character.toUpperCase(english.charAt(0)) + english.substring(1);
        int rank = REPORT.contains(text) ? REPORT.indexOf(text) : REPORT.size();
        return new MethodLabel(rank, text, japanese);
    }

    private static List<Term> mainTerms(Claim claim, Observation seen) {
        List<Term> terms = new ArrayList<>();
        if (claim.has(BOX_SCAN)) {
            terms.add(new Term("box scan", "グループ走査"));
        }
        if (hasDomains(claim, seen)) {
            terms.add(new Term("domains", "値域付加"));
        } else if (claim.has(HIDDEN_SINGLES)) {
            terms.add(COUNT_CHECK);
        }
        if (seen.shows(Skill.BEYOND_SINGLES)) {
            terms.add(new Term("logic beyond singles", "高度な候補消去"));
        }
        // Beside domains the report calls search "generate-and-test". Without them the two need telling apart.
        if (claim.has(SEARCH) && !hasDomains(claim, seen)) {
            terms.add(new Term("search", "探索"));
        } else if (claim.guesses()) {
            terms.add(new Term("generate-and-test", "生成検査"));
        }
        return terms;
    }

    private static List<Term> termsInBrackets(Claim claim, Observation seen) {
        List<Term> terms = new ArrayList<>();
        if (claim.has(CELL_DOMAINS)) {
            terms.add(new Term("cells", "マス"));
        }
        if (claim.has(UNIT_DOMAINS)) {
            terms.add(new Term("rows, columns, boxes", "行,列,グループ"));
        }
        if (claim.has(PARTIAL_DOMAINS)) {
            terms.add(new Term("partial", "一部"));
        }
        if (claim.has(HIDDEN_SINGLES) && hasDomains(claim, seen)) {
            terms.add(COUNT_CHECK);
        }
        return terms;
    }

    private static boolean hasDomains(Claim claim, Observation seen) {
        return seen.shows(Skill.NAKED) || claim.has(CELL_DOMAINS, UNIT_DOMAINS, PARTIAL_DOMAINS);
    }

    private static String joined(List<Term> terms, Function<Term, String> language, String separator) {
        return terms.stream().map(language).collect(Collectors.joining(separator));
    }

    private static String bracketed(String words) {
        return words.isEmpty() ? "" : " (" + words + ")";
    }
}
