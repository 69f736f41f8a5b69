package sudoku.cells.lesson;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.cells.notebook.NotebookCell;

/** What a cell of a lesson is for. Each role but the last has a tag of its name. */
enum CellRole {
    /** The code that a student replaces. It starts an exercise. */
    EXERCISE("exercise"),
    /** Code that passes; or text with such code folded away in it. */
    ANSWER("answer|solution"),
    /** What a student runs to try their code. */
    CHECK("check"),
    /** A further check, which only the grader has. */
    HIDDEN_CHECK("hidden-check"),
    OTHER("");

    /** A tag that is nearly right must not pass, or students would get what it was to keep from them. */
    private static final Pattern NEAR_MISS =
            Pattern.compile(".*(exerc|excerc|answ|solut|check|chek|hid+en|secret|test).*");

    private final String tag;

    CellRole(String tag) {
        this.tag = tag;
    }

    /**
     * The role of a cell.
     *
     * @throws IllegalArgumentException if its tags make no sense; the message says why
     */
    static CellRole of(NotebookCell cell) {
        List<CellRole> roles = cell.tags().stream().map(CellRole::tagged).filter(role -> role != OTHER).distinct()
                .toList();
        if (roles.size() > 1) {
            throw new IllegalArgumentException("has the tags " + String.join(" and ", cell.tags()) + ". Keep one.");
        } else if (roles.isEmpty()) {
            return !cell.isCode() && FoldedBlock.answerIn(cell.source()).isPresent() ? ANSWER : OTHER;
        } else if (!cell.isCode() && roles.get(0) != ANSWER) {
            throw new IllegalArgumentException("is tagged " + roles.get(0).tag + ", but is not a cell of code.");
        }
        return roles.get(0);
    }

    /** Whether the whole cell is an answer, as opposed to text with one folded away in it. */
    static boolean isTaggedAsAnswer(NotebookCell cell) {
        return cell.tags().stream().map(CellRole::tagged).anyMatch(ANSWER::equals);
    }

    private static CellRole tagged(String written) {
        String tag = written.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
        Optional<CellRole> role = Stream.of(values()).filter(each -> tag.matches("(" + each.tag + ")s?")).findFirst();
        if (role.isEmpty() && NEAR_MISS.matcher(tag).matches()) {
            throw new IllegalArgumentException("has the tag '" + written + "'. The tags are exercise, answer, check,"
                    + " hidden-check and points-N.");
        }
        return role.orElse(OTHER);
    }
}
