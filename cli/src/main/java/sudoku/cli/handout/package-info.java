/**
 * Work that is handed out: a new assignment, a starter project, the student edition, and the rehearsals that
 * assignments and lessons must pass first.
 */
package sudoku.cli.handout;
