package sudoku.cells.lesson;

import java.io.Serializable;

/**
 * A cell whose value says whether an exercise is right.
 *
 * @param name what it is called among the results' tests
 */
public record LessonCheck(String name, String exercise, boolean hidden, String code) implements Serializable { }
