package sudoku.kernel.shell;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.notebook.NotebookCell;

/** Says how to start the program in a cell, since a notebook does not start {@code main} by itself. */
final class UncalledMain {

    private static final Pattern DECLARATION =
            Pattern.compile("(?<modifiers>[\\w\\s]*)\\bvoid\\s+main\\s*\\((?<parameters>[^)]*)\\)");
    private static final Pattern CALL = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern CHECK = Pattern.compile("(?m)^check\\(");

    private UncalledMain() {
    }

    /** The note on a cell that has entered these snippets, unless it or the next cell calls its {@code main}. */
    static Optional<Report> in(CellRun cell, List<Snippet> entered, OwnNotebook notebook) {
        // In an assignment's notebook the check calls it, with a puzzle that would be tedious to type.
        if (notebook.savedCells().stream().anyMatch(each -> each.isCode() && CHECK.matcher(each.source()).find())) {
            return Optional.empty();
        }
        for (Snippet snippet : entered) {
            Optional<String> call = callThatStarts(snippet);
            if (call.isPresent() && !callsMain(cell.code()) && !callsMain(codeAfter(cell, notebook))) {
                return Optional.of(new Report("Nothing calls main yet. To run the program, put this in the next cell:",
                        List.of("    " + call.get()), Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> callThatStarts(Snippet snippet) {
        if (snippet instanceof MethodSnippet method && method.name().equals("main")) {
            return Optional.of(callWith(!method.parameterTypes().isEmpty()));
        }
        if (!(snippet instanceof TypeDeclSnippet type)) {
            return Optional.empty();
        }
        String code = JavaText.code(type.source());
        Matcher main = DECLARATION.matcher(JavaText.topLevel(code.substring(code.indexOf('{') + 1)));
        if (!main.find()) {
            return Optional.empty();
        }
        boolean isStatic = JavaText.words(main.group("modifiers")).contains("static");
        String receiver = isStatic ? type.name() : "new " + type.name() + "()";
        // The parameters have been blanked, but still take up room.
        return Optional.of(receiver + "." + callWith(!main.group("parameters").isEmpty()));
    }

    private static String callWith(boolean takesArguments) {
        return takesArguments ? "main(new String[0]);" : "main();";
    }

    private static boolean callsMain(String source) {
        return CALL.matcher(DECLARATION.matcher(JavaText.code(source)).replaceAll("")).find();
    }

    /** The next cell of code, as it was last saved. */
    private static String codeAfter(CellRun cell, OwnNotebook notebook) {
        List<NotebookCell> saved = notebook.savedCells().stream().filter(NotebookCell::isCode).toList();
        for (int index = 0; index < saved.size() - 1; index++) {
            NotebookCell each = saved.get(index);
            if (cell.hasId() ? each.id().equals(cell.id()) : each.source().equals(cell.code())) {
                return saved.get(index + 1).source();
            }
        }
        return "";
    }
}
