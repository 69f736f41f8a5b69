package sudoku.classroom.views;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;

/**
 * A notebook's code as a Java file that a parser takes. Nothing is added but a class around it and braces around its
 * statements, so that a comparison of two such files finds only what their authors wrote.
 */
public final class NotebookAsJava {
    private static final String CLASS = "class $Notebook { ";
    private static final String OPEN = "{ // The notebook's statements";
    private static final String CLOSE = ";} // end here.";
    private static final String SHOWN = "// Shown: ";
    /** The lines that a copy has around the code. Version 1.0.0 wrote the last two. */
    private static final Set<String> ADDED = Set.of(OPEN, CLOSE, "static", "/*var*/");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w.* ]+;?\\h*$");
    /** Up to a semicolon, or to a closing brace that no more of an expression follows. */
    private static final Pattern PIECE = Pattern.compile("(?s)(?=.).*?(?:;|}(?!\\s*[.,;])|\\z)");
    /** A type, a method, or anything with a modifier that only members have. Its brackets have been emptied. */
    private static final Pattern MEMBER = Pattern.compile("(?s)\\s*+(?:(?:@|static |public |private |protected ).*"
            + "|[\\w\\s-]*\\b(?:class|interface|enum|record)\\s.*\\{\\s*}\\s*;?"
            + "|(?!(?:new|else|do|try|return)\\b)[^=(]*[\\w>\\]]\\s+[\\w$\\p{L}]+"
            + "\\s*\\(\\s*\\)[\\w\\s,.]*\\{\\s*}\\s*;?)");

    private NotebookAsJava() {
    }

    static String of(SourceFile notebook) {
        StringBuilder java = new StringBuilder("// The code cells of a notebook.\n");
        IMPORT.matcher(notebook.text()).results()
                .forEach(line -> java.append(line.group().replaceFirst(";?\\h*$", ";\n")));
        java.append(CLASS).append('\n');
        for (SourceFile.CodeCell cell : notebook.cells()) {
            String text = IMPORT.matcher(notebook.text().substring(cell.start(), cell.end())).replaceAll("");
            appendCell(text.replaceAll("(?m)^(?=%%?[a-zA-Z]|package [\\w.]+;)", "//"), java);
        }
        return java.append("}\n").toString();
    }

    /** The source that a copy in {@code sources/} was made of. A notebook comes back as one cell. */
    public static SourceFile original(String name, String copy) {
        List<String> lines = copy.lines().toList();
        if (lines.stream().skip(1).noneMatch(line -> line.startsWith(CLASS))) {
            return new SourceFile(name, copy);
        }
        String code = lines.subList(1, lines.size() - 1).stream()
                .filter(line -> !line.startsWith(CLASS) && !ADDED.contains(line))
                .map(line -> line.equals("static {") ? "{" : line.replaceFirst("^" + SHOWN, ""))
                .collect(Collectors.joining("\n"));
        return new SourceFile(name.replaceFirst("\\.java$", ".ipynb"), code + "\n\n",
                List.of(new SourceFile.CodeCell(1, 0, code.length())));
    }

    private static void appendCell(String text, StringBuilder java) {
        int written = 0;
        Matcher piece = PIECE.matcher(JavaText.topLevel(JavaText.code(text)));
        while (piece.find()) {
            boolean isMember = MEMBER.matcher(piece.group()).matches();
            if (isMember || isShownValue(piece.group())) {
                appendStatements(text.substring(written, piece.start()), java);
                String own = text.substring(piece.start(), piece.end()).strip();
                java.append(isMember ? own + (piece.group().matches("(?s).*[;}]\\s*") ? "" : "\n;")
                        : own.replaceAll("(?m)^", SHOWN)).append('\n');
                written = piece.end();
            }
        }
        appendStatements(text.substring(written), java);
    }

    /** A cell may end with any expression, which Java would not take for a statement. */
    private static boolean isShownValue(String piece) {
        return !piece.isBlank() && !piece.matches("(?s).*[;}]\\s*") && !piece.matches("(?s).*[^=!<>]=[^=].*");
    }

    private static void appendStatements(String text, StringBuilder java) {
        if (!text.isBlank()) {
            java.append(JavaText.code(text).isBlank() ? text.strip() : String.join("\n", OPEN, text.strip(), CLOSE))
                    .append('\n');
        }
    }
}
