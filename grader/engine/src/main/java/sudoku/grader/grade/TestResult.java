package sudoku.grader.grade;

/** How one of the instructor's test methods went. The name of a hidden one is for the instructor alone. */
public record TestResult(String name, boolean hidden, boolean passed) { }
