/**
 * The stage that makes a program of sources: javac or JShell, the allow-list, the counting of work, and Checkstyle. No
 * student code runs here. The work is done in a JVM of its own, so that a source which javac cannot cope with costs
 * only its author.
 */
package sudoku.grader.compile;
