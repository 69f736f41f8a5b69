package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final Pattern BEFORE_A_MAGIC_OR_PACKAGE = Pattern.compile("(?m)^(?=%%?[a-zA-Z]|package [\\w.]+;)");
    private static final Pattern BEFORE_EACH_LINE = Pattern.compile("(?m)^");

    // These are matched against code whose brackets have been emptied.
    /** Up to a semicolon, or to a closing brace that no more of an expression follows. */
    private static final Pattern PIECE = Pattern.compile("(?s)(?=.).*?(?:;|}(?!\\s*[.,;])|\\z)");
    private static final Pattern ASSIGNMENT = Pattern.compile("[^=!<>]=[^=]");
    private static final String BODY = "\\{\\s*}\\s*;?";
    private static final String WITH_A_MODIFIER = "(?:@|static |public |private |protected ).*";
    private static final String TYPE = "[\\w\\s-]*\\b(?:class|interface|enum|record)\\s.*" + BODY;
    private static final String RESULT_TYPE = "(?!(?:new|else|do|try|return)\\b)[^=(]*[\\w>\\]]";
    private static final String METHOD = RESULT_TYPE + "\\s+[\\w$\\p{L}]+\\s*\\(\\s*\\)[\\w\\s,.]*" + BODY;
    /** What may stand in a class, and not in a block of statements. */
    private static final Pattern MEMBER =
            Pattern.compile("(?s)\\s*+(?:" + String.join("|", WITH_A_MODIFIER, TYPE, METHOD) + ")");

    private NotebookAsJava() {
    }

    static String of(SourceFile notebook) {
        StringBuilder java = new StringBuilder("// The code cells of a notebook.\n");
        Matcher imports = IMPORT.matcher(notebook.text());
        while (imports.find()) {
            // A cell may leave out the semicolon.
            java.append(imports.group().stripTrailing().replace(";", "")).append(";\n");
        }
        java.append(CLASS).append('\n');
        for (SourceFile.CodeCell cell : notebook.cells()) {
            String withoutImports = IMPORT.matcher(notebook.textOf(cell)).replaceAll("");
            appendCell(BEFORE_A_MAGIC_OR_PACKAGE.matcher(withoutImports).replaceAll("//"), java);
        }
        return java.append("}\n").toString();
    }

    /** The source that a copy in {@code sources/} was made of. A notebook comes back as one cell. */
    public static SourceFile original(String name, String copy) {
        List<String> lines = copy.lines().toList();
        boolean isOfANotebook = lines.stream().skip(1).anyMatch(line -> line.startsWith(CLASS));
        if (!isOfANotebook) {
            return new SourceFile(name, copy);
        }
        List<String> own = new ArrayList<>();
        for (String line : lines.subList(1, lines.size() - 1)) {
            if (line.equals("static {")) {
                own.add("{");
            } else if (line.startsWith(SHOWN)) {
                own.add(line.substring(SHOWN.length()));
            } else if (!line.startsWith(CLASS) && !ADDED.contains(line)) {
                own.add(line);
            }
        }
        String code = String.join("\n", own);
        SourceFile.CodeCell onlyCell = new SourceFile.CodeCell(1, 0, code.length());
        return new SourceFile(name.replaceFirst("\\.java$", ".ipynb"), code + "\n\n", List.of(onlyCell));
    }

    /** Members stay as they are, a shown value becomes a comment, and the statements between them go in a block. */
    private static void appendCell(String cell, StringBuilder java) {
        int written = 0;
        Matcher piece = PIECE.matcher(JavaText.topLevel(JavaText.code(cell)));
        while (piece.find()) {
            String outline = piece.group();
            boolean isMember = MEMBER.matcher(outline).matches();
            if (!isMember && !isShownValue(outline)) {
                continue;
            }
            appendStatements(cell.substring(written, piece.start()), java);
            String text = cell.substring(piece.start(), piece.end()).strip();
            if (isMember) {
                java.append(text).append(isClosed(outline) ? "\n" : "\n;\n");
            } else {
                java.append(BEFORE_EACH_LINE.matcher(text).replaceAll(SHOWN)).append('\n');
            }
            written = piece.end();
        }
        appendStatements(cell.substring(written), java);
    }

    /** A cell may end with any expression, which Java would not take for a statement. */
    private static boolean isShownValue(String outline) {
        return !outline.isBlank() && !isClosed(outline) && !ASSIGNMENT.matcher(outline).find();
    }

    private static boolean isClosed(String outline) {
        String code = outline.stripTrailing();
        return code.endsWith(";") || code.endsWith("}");
    }

    private static void appendStatements(String text, StringBuilder java) {
        if (text.isBlank()) {
            return;
        }
        boolean isOnlyComments = JavaText.code(text).isBlank();
        java.append(isOnlyComments ? text.strip() : String.join("\n", OPEN, text.strip(), CLOSE)).append('\n');
    }
}
