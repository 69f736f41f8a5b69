package sudoku.cells.code;

/** The forms that a class's name takes. */
public final class ClassNames {
    private ClassNames() {
    }

    /** A class's name without its package. */
    public static String simpleNameOf(String type) {
        return type.substring(type.lastIndexOf('.') + 1);
    }
}
