package sudoku.referee;

/**
 * What an assignment's file has under {@code generate}, such as {@code size: 7}. A key that the referee never asks for
 * is reported as a mistake in the file. The key {@code count} is the grader's.
 */
public interface PuzzleOptions {
    /** The whole number under the key, or {@code otherwise} if the key is absent. */
    int number(String key, int otherwise);

    /** The text under the key, or {@code otherwise} if the key is absent. */
    String text(String key, String otherwise);
}
