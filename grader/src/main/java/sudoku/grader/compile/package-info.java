/**
 * Sources to a program that may be run: javac or JShell, the allow-list and Checkstyle. No student code runs here. The
 * work is done in a JVM of its own, so that a source which javac cannot cope with costs only its author.
 */
package sudoku.grader.compile;
