package sudoku.runtime.child;

/** The functions that IJava gives every notebook, for the grader's JShell to import. They show nothing. */
public final class IJavaFunctions {
    private IJavaFunctions() {
    }

    /** Shows nothing, and returns an empty id. */
    public static String display(Object value) {
        return "";
    }

    /** Shows nothing of any of these types, and returns an empty id. */
    public static String display(Object value, String... types) {
        return "";
    }

    /** Does nothing. */
    public static void updateDisplay(String id, Object value, String... types) {
    }

    /** Returns the value as it is. */
    public static Object render(Object value, String... types) {
        return value;
    }
}
