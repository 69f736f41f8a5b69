/**
 * What the library shares with the grader and the kernel: seeded chance, and the writing of SVG. It is no part of the
 * API, and may change in any release.
 */
package sudoku.internal;
