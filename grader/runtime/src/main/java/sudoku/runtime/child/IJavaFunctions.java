package sudoku.runtime.child;

/** The functions that IJava gives every notebook, for the grader's JShell to import. They show nothing. */
public final class IJavaFunctions {
    private IJavaFunctions() {
    }

    /** Returns the id of a display that is not there. */
    public static String display(Object value) {
        return "";
    }

    /** Returns the id of a display of these types that is not there. */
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
