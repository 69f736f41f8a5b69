package sudoku.grader.kinds.sudoku;

import static sudoku.Idea.BOX_SCAN;
import static sudoku.Idea.CELL_DOMAINS;
import static sudoku.Idea.GENERATE_AND_TEST;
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

    private record Term(String english, String japanese) { }

    private MethodLabels() {
    }

    /** The label for a combination of ideas. */
    public static MethodLabel of(Set<Idea> ideas) {
        return composed(new Claim(ideas), false, false);
    }

    /**
     * The label under which a solver is tabled. That is its claim, unless it has none or did more: then what it did,
     * with the claim supplying only the kind of domains, which behaviour cannot tell.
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
        return composed(new Claim(ideas), seen.shows(Skill.NAKED), seen.shows(Skill.BEYOND_SINGLES));
    }

    private static MethodLabel composed(Claim claim, boolean nakedSingles, boolean beyondSingles) {
        if (claim.ideas().equals(Set.of(BOX_SCAN, PARTIAL_DOMAINS)) && !beyondSingles) {
            return FIFTH_ROW;
        }
        boolean domains = nakedSingles || claim.has(CELL_DOMAINS, UNIT_DOMAINS, PARTIAL_DOMAINS);
        Term countCheck = new Term("candidate count check", "候補出現回数チェック");
        List<Term> terms = new ArrayList<>();
        addIf(claim.has(BOX_SCAN), terms, new Term("box scan", "グループ走査"));
        addIf(domains, terms, new Term("domains", "値域付加"));
        addIf(!domains && claim.has(HIDDEN_SINGLES), terms, countCheck);
        addIf(beyondSingles, terms, new Term("logic beyond singles", "高度な候補消去"));
        // Beside domains the report calls search "generate-and-test". Without them the two need telling apart.
        addIf(claim.has(SEARCH, GENERATE_AND_TEST), terms,
                domains || !claim.has(SEARCH) ? new Term("generate-and-test", "生成検査") : new Term("search", "探索"));

        List<Term> scope = new ArrayList<>();
        addIf(claim.has(CELL_DOMAINS), scope, new Term("cells", "マス"));
        addIf(claim.has(UNIT_DOMAINS), scope, new Term("rows, columns, boxes", "行,列,グループ"));
        addIf(claim.has(PARTIAL_DOMAINS), scope, new Term("partial", "一部"));
        addIf(domains && claim.has(HIDDEN_SINGLES), scope, countCheck);
        return labelOf(terms, scope);
    }

    private static MethodLabel labelOf(List<Term> terms, List<Term> scope) {
        String english = joined(terms, Term::english, " + ") + bracketed(joined(scope, Term::english, ", "));
        String text = Character.toUpperCase(english.charAt(0)) + english.substring(1);
        return new MethodLabel(REPORT.contains(text) ? REPORT.indexOf(text) : REPORT.size(), text,
                joined(terms, Term::japanese, "+") + bracketed(joined(scope, Term::japanese, "，")));
    }

    private static String joined(List<Term> terms, Function<Term, String> language, String separator) {
        return terms.stream().map(language).collect(Collectors.joining(separator));
    }

    private static String bracketed(String words) {
        return words.isEmpty() ? "" : " (" + words + ")";
    }

    private static void addIf(boolean condition, List<Term> terms, Term term) {
        if (condition) {
            terms.add(term);
        }
    }
}
