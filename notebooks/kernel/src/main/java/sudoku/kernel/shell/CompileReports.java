package sudoku.kernel.shell;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.Diag;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.shell.CellEntry;
import sudoku.cells.shell.CellShell;

/** Says why a snippet cannot be compiled, or cannot be run. */
record CompileReports(CellShell shell, CellHistory history, OwnNotebook notebook, CellRun running) {
    private static final Pattern SYMBOL = Pattern.compile("symbol:\\s+(\\w+ [^\\n]+)");
    private static final Pattern NO_PACKAGE = Pattern.compile("package ([A-Za-z_]\\w*) does not exist");
    private static final List<String> KITS_FOLDERS =
            List.of("sudoku/", "sudoku/draw/", "sudoku/fast/", "sudoku/logic/", "sudoku/methods/", "sudoku/puzzles/");

    /** The first error of a piece. The others are mostly its consequences. */
    Report on(CellEntry.BrokenPiece broken, String java) {
        return broken.snippet().map(snippet -> on(snippet, "This cell does not compile: "))
                .orElseGet(() -> new Report("This cell does not compile: the code that starts here is never finished.",
                        Report.pointingAt(Place.at(running, java, broken.piece().start()), running),
                        Optional.of("Look for a (, a { or a comment that is not closed. With the cursor at a bracket,"
                                + " JupyterLab marks its partner.")));
    }

    /** What keeps a snippet from running, after these first words. */
    Report on(Snippet snippet, String start) {
        Optional<Diag> error = shell.jshell().diagnostics(snippet).filter(Diag::isError).findFirst();
        if (error.isEmpty()) {
            String lack = shell.lackedBy(snippet).stream().findFirst().orElse("declaration");
            return onUnknown(lack, snippet, CellShell.positionOf(lack, snippet), start);
        }
        String message = error.get().getMessage(Locale.ROOT);
        int position = (int) Math.max(JavaText.lengthBeforeCode(snippet.source()), error.get().getPosition());
        Optional<String> lack = SYMBOL.matcher(message).results().map(symbol -> symbol.group(1)).findFirst()
                .or(() -> NO_PACKAGE.matcher(message).results().map(name -> "name " + name.group(1)).findFirst());
        if (lack.isPresent()) {
            int name = snippet.source().indexOf(CellShell.nameIn(lack.get()),
                    (int) (message.startsWith("package") ? error.get().getStartPosition() : position));
            return onUnknown(lack.get(), snippet, name < 0 ? position : name, start);
        }
        List<String> words = message.replaceAll("java\\.lang\\.| in class (?= )", "").lines().map(String::strip)
                .toList();
        return new Report(start + words.get(0), Stream.concat(words.stream().skip(1).map(line -> "  " + line),
                pointingAt(snippet, position).stream()).toList(),
                hiddenClassAmong(message).or(() -> CommonErrors.adviceOn(words.get(0))));
    }

    private Report onUnknown(String lack, Snippet snippet, int position, String start) {
        String name = CellShell.nameIn(lack);
        boolean isMember = snippet.source().substring(0, position).endsWith(".");
        Optional<String> otherArguments = shell.jshell().methods().filter(method -> method.name().equals(name))
                .filter(method -> method != snippet && !isMember && lack.endsWith(")")).findFirst()
                .map(method -> "The method that there is takes (" + method.parameterTypes() + ").");
        Optional<String> hidden = isMember ? hiddenClassAmong(snippet.source()) : Optional.empty();
        String words = lack.endsWith(")") ? "there is no " + lack.replaceAll("\\b(sudoku|csp|java)(\\.[a-z]+)*\\.", "")
                : "the name " + name + " is not known";
        return new Report(start + words + ".",
                pointingAt(snippet, position), otherArguments.or(() -> hidden).or(() -> Optional.of(
                        new UnknownNames(shell.jshell(), history, notebook, running)
                                .adviceOn(name, snippet.source(), position))));
    }

    private List<String> pointingAt(Snippet snippet, int position) {
        return history.placeOf(snippet, position).map(place -> Report.pointingAt(place, running)).orElse(List.of());
    }

    /** The advice, if one of these words is a class of the notebook that has the name of one of the kit's. */
    private Optional<String> hiddenClassAmong(String text) {
        Set<String> words = JavaText.words(text);
        return shell.jshell().types().map(TypeDeclSnippet::name).filter(words::contains)
                .filter(CompileReports::isOneOfTheKits)
                .findFirst().map(name -> "Your own class " + name + " hides the kit's " + name + ". Rename or delete"
                        + " yours, and then choose Kernel > Restart Kernel and Run up to Selected Cell.");
    }

    private static boolean isOneOfTheKits(String name) {
        return KITS_FOLDERS.stream()
                .anyMatch(folder -> ClassLoader.getSystemResource(folder + name + ".class") != null);
    }
}
