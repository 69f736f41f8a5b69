package sudoku.classroom;

/** A run within the test's JVM: the exit code that the command would have, and all that it told the instructor. */
record Invocation(int exitCode, String err) { }
