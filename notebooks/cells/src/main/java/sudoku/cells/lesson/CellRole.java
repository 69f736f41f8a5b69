package sudoku.cells.lesson;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import sudoku.cells.notebook.NotebookCell;

/** What a cell of a lesson is for. Each role but the last has a tag of its name. */
enum CellRole {
    /** The code that a student replaces. It starts an exercise. */
    EXERCISE("exercise"),
    /** Code that passes; or text with such code folded away in it. */
    ANSWER("answer", "solution"),
    /** What a student runs to try their code. */
    CHECK("check"),
    /** A further check, which only the grader has. */
    HIDDEN_CHECK("hidden-check"),
    OTHER;

    /** A tag that is nearly right must not pass, or students would get what it was to keep from them. */
    private static final Pattern NEAR_MISS = Pattern.compile("exerc|excerc|answ|solut|check|chek|hid+en|secret|test");

    private final List<String> tags;

    CellRole(String... tags) {
        this.tags = List.of(tags);
    }

    /**
     * The role of a cell.
     *
     * @throws IllegalArgumentException if its tags make no sense; the message says why
     */
    static CellRole of(NotebookCell cell) {
        List<CellRole> roles = cell.tags().stream().map(CellRole::ofTag).filter(role -> role != OTHER).distinct()
                .toList();
        if (roles.size() > 1) {
            throw new IllegalArgumentException("has the tags " + String.join(" and ", cell.tags()) + ". Keep one.");
        }
        if (roles.isEmpty()) {
            boolean hasAFoldedAnswer = !cell.isCode() && FoldedBlock.answerIn(cell.source()).isPresent();
            return hasAFoldedAnswer ? ANSWER : OTHER;
        }
        CellRole role = roles.get(0);
        if (!cell.isCode() && role != ANSWER) {
            throw new IllegalArgumentException("is tagged " + role.tags.get(0) + ", but is not a cell of code.");
        }
        return role;
    }

    /** Whether the whole cell is an answer, as opposed to text with one folded away in it. */
    static boolean isTaggedAsAnswer(NotebookCell cell) {
        return cell.tags().stream().map(CellRole::ofTag).anyMatch(ANSWER::equals);
    }

    /** A tag may have capitals, be in the plural, and have an underscore or a space for its hyphen. */
    private static CellRole ofTag(String written) {
        String tag = written.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        String singular = tag.endsWith("s") ? tag.substring(0, tag.length() - 1) : tag;
        for (CellRole role : values()) {
            if (role.tags.contains(singular)) {
                return role;
            }
        }
        if (NEAR_MISS.matcher(tag).find()) {
            throw new IllegalArgumentException("has the tag '" + written + "'. The tags are exercise, answer, check,"
                    + " hidden-check and points-N.");
        }
        return OTHER;
    }
}
