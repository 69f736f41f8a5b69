/**
 * The stage that makes a program of sources; no student code runs here. This package is the way in: it keeps a JVM of
 * its own for javac, JShell and Checkstyle, so that a source which they cannot cope with costs only its author.
 */
package sudoku.grader.compile;
