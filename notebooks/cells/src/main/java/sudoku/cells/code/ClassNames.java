package sudoku.cells.code;

/** The forms that a class's name takes. */
public final class ClassNames {
    private ClassNames() {
    }

    /** A class's name without its package. */
    public static String simpleNameOf(String type) {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    /** The package in a class's full name; empty for the default package. */
    public static String packageOf(String type) {
        return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    /** The full name of a class in this package, which may be the default one. */
    public static String inPackage(String packageName, String simpleName) {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }
}
