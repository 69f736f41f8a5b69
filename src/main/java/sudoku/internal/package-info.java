/** What the library shares with the grader. It is no part of the API, and may change in any release. */
package sudoku.internal;
