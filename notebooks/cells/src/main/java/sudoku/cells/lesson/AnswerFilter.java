package sudoku.cells.lesson;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.cells.code.Declared;
import sudoku.cells.notebook.NotebookCell;

/**
 * Finds the answers that have no tag. Of all that a cell hides from its reader, an answer goes and a hint stays.
 * Anything else is a doubt, which only the lesson's author can settle.
 */
record AnswerFilter(Lesson lesson) {
    /** The tag by which the author says that students may have a cell. */
    static final String KEEP = "keep";

    private static final String HAS_AN_ANSWER = "seems to have the answer to an exercise";
    private static final Pattern HINT = Pattern.compile("(?i)\\bhints?\\b");
    private static final Pattern ANSWER = Pattern.compile("(?i)\\banswers?\\b|^\\P{L}*solutions?\\P{L}*$");
    private static final Pattern MORE_THAN_A_HINT = Pattern.compile("(?i)answer|solution");
    private static final Pattern COMMENT =
            Pattern.compile("(?s)(?<code>" + FoldedBlock.CODE + ")|<!--.*?(-->|\\z)");
    private static final Pattern BLOCK_OF_CODE = Pattern.compile("(?is)```.*?```|~~~.*?~~~|<pre\\b.*?</pre>");
    /** A fence that starts with a brace is no code, but an order to a tool such as Jupyter Book. */
    private static final Pattern SHOWN_CODE = Pattern.compile("(?s)```(?!\\{).*?```|(?<!`)`[^`\\n]+`");
    /** How HTML, and other tools that read Markdown, hide text. */
    private static final Pattern HIDDEN_TEXT = Pattern.compile("(?im)<(script|style|template)\\b"
            + "|<[a-z][^<>]*(\\shidden(\\s*[>=/]|\\s+[\\w-]+\\s*=)|display\\s*:\\s*none|:\\s*hidden|spoiler|collapse)"
            + "|^ *\\[[^]\\n]*]: *(#|<>)\\s|^ *(:::|```\\{)");
    private static final Pattern MARKED_SOLUTION = Pattern.compile("BEGIN SOLUTION|(//|#) *SOLUTION\\b");

    /** The text without its comments and its folded answers. */
    String withoutAnswers(String text) {
        String shown = COMMENT.matcher(text)
                .replaceAll(found -> found.group(1) == null ? "" : Matcher.quoteReplacement(found.group()));
        StringBuilder kept = new StringBuilder();
        int position = 0;
        for (FoldedBlock block : FoldedBlock.in(shown)) {
            kept.append(shown, position, block.start());
            if (!isAnswer(block)) {
                kept.append(block.opening()).append(withoutAnswers(block.inside())).append(block.closing());
            }
            position = block.end();
        }
        return kept.append(shown.substring(position)).toString();
    }

    /** Why a cell that students would get may still hold an answer, as the rest of a sentence about the cell. */
    Optional<String> doubtAbout(NotebookCell cell, List<String> answerBodies) {
        if (cell.tags().stream().anyMatch(KEEP::equalsIgnoreCase)) {
            return Optional.empty();
        }
        String text = cell.isCode() ? cell.source() : withoutAnswers(cell.source());
        if (!cell.isCode() && !FoldedBlock.arePairedIn(cell.source())) {
            return Optional.of("has a <details> or a </details> without its partner");
        } else if (repeatsAnAnswer(cell, text, answerBodies) || MARKED_SOLUTION.matcher(text).find()) {
            return Optional.of(HAS_AN_ANSWER);
        } else if (cell.isCollapsed() && CellRole.of(cell) == CellRole.OTHER) {
            return Optional.of("is collapsed");
        }
        return cell.isCode() ? Optional.empty() : doubtAboutText(cell, text);
    }

    private Optional<String> doubtAboutText(NotebookCell cell, String text) {
        if (answersAnExercise(text)) {
            return Optional.of(HAS_AN_ANSWER);
        } else if (cell.isRaw() && !text.isBlank()) {
            return Optional.of("is a raw cell");
        } else if (!cell.tags().isEmpty()) {
            return Optional.of("is text with the tag '" + cell.tags().get(0) + "'");
        } else if (HIDDEN_TEXT.matcher(SHOWN_CODE.matcher(text).replaceAll("")).find()) {
            return Optional.of("has text that is hidden");
        }
        return doubtAboutBlocksIn(text);
    }

    private static Optional<String> doubtAboutBlocksIn(String text) {
        for (FoldedBlock block : FoldedBlock.in(text)) {
            if (!HINT.matcher(block.summary()).find() || MORE_THAN_A_HINT.matcher(block.summary()).find()) {
                return Optional.of("folds something away under '" + block.summary() + "', not under Hint or Answer");
            }
            Optional<String> within = doubtAboutBlocksIn(block.inside());
            if (within.isPresent()) {
                return within;
            }
        }
        return Optional.empty();
    }

    /** An exercise's code is an answer whatever language its summary is in. */
    private boolean isAnswer(FoldedBlock block) {
        return !HINT.matcher(block.summary()).find()
                && (ANSWER.matcher(block.summary()).find() || answersAnExercise(block.inside()));
    }

    private boolean answersAnExercise(String text) {
        List<String> finished = BLOCK_OF_CODE.matcher(text).results().map(MatchResult::group)
                .filter(code -> !code.contains("todo()")).toList();
        return lesson.exercises().stream()
                .anyMatch(exercise -> finished.stream().anyMatch(code -> Declared.isAnywhereIn(code, exercise.name())));
    }

    private boolean repeatsAnAnswer(NotebookCell cell, String text, List<String> answerBodies) {
        if (AnswerCopies.hasAWholeAnswer(text, lesson)) {
            return true;
        }
        if (cell.isCode()) {
            return AnswerCopies.commentsHaveAny(answerBodies, text);
        }
        return AnswerCopies.proseHasAny(answerBodies, text);
    }
}
