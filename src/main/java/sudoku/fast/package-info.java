/**
 * Solving and counting as fast as the JVM allows. {@link sudoku.fast.FastSolver} is the way in. Behind it, 9×9 boards
 * go to a search that deduces for 27 or 54 cells in one instruction, and other sizes to a plainer one.
 *
 * <p>The 9×9 search keeps each digit's places as three bands of 27 bits, a design due to zhouyundong, champagne and
 * JasonLion. A large board that is not done after 1,000 guesses goes to a search that learns from its contradictions.
 *
 * <p>This is the one package that trades clarity for speed. To learn how search works, read
 * {@link sudoku.methods.Search}.
 */
package sudoku.fast;
