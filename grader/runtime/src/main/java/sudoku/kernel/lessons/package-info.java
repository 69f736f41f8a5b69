/**
 * The checks of the lessons' exercises, a class for each lesson. A check takes the student's method as a lambda, and
 * knows the right answer from the library or from a definition, never from the lesson's own code.
 */
package sudoku.kernel.lessons;
