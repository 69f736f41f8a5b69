package sudoku.runtime.child;

/**
 * A test, or a statement of a notebook, and how it went. Each has a time limit of its own.
 *
 * @param id JUnit's unique id of the test, or the name of the statement's class
 */
public record Part(String id, Attempt attempt) { }
