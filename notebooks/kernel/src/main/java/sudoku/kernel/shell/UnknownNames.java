package sudoku.kernel.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import jdk.jshell.JShell;
import org.apache.commons.text.similarity.LevenshteinDistance;
import sudoku.cells.code.Declared;
import sudoku.cells.notebook.NotebookCell;
import sudoku.kernel.help.CodeAtCursor;

/** Works out why a name is not known, and so what to do. */
record UnknownNames(JShell jshell, CellHistory history, OwnNotebook notebook, CellRun running) {
    private static final Set<String> CHANGING_A_SET = Set.of("add", "addAll", "remove", "removeAll", "retainAll");
    private static final int SHORT_NAME = 4;

    /** The advice on a name that is used at this position of a snippet's source. */
    String adviceOn(String name, String source, int position) {
        boolean isMember = source.substring(0, position).stripTrailing().endsWith(".");
        List<String> known = new CodeAtCursor(jshell.sourceCodeAnalysis(), source, position).completions().names();
        if (CHANGING_A_SET.contains(name) && known.contains("without(")) {
            return "A DigitSet never changes. with(digit) and without(digit) return a new set, so write"
                    + " set = set.with(digit).";
        }
        Optional<String> elsewhere = isMember ? Optional.empty() : declaredElsewhere(name);
        return elsewhere.or(() -> misspelling(name, known, source.substring(position)))
                .or(() -> isMember ? Optional.empty() : missingImport(name))
                .orElse(isMember ? "Put the cursor just after the dot and press Tab, to see what there is."
                        : "Check the spelling and the capitals. If another cell declares " + name + ", run that cell"
                                + " first: after a restart, all must be run again.");
    }

    private Optional<String> declaredElsewhere(String name) {
        Optional<CellRun> failed = history.failedCellWith(name).filter(cell -> cell.number() != running.number());
        if (failed.isPresent()) {
            return Optional.of("Cell [" + failed.get().number() + "] was to declare " + name + ", but it ended in an"
                    + " error. Mend that cell, and run it again first.");
        } else if (Declared.in(running.code()).contains(new Declared(name, Declared.Sort.VARIABLE))) {
            return Optional.of("This cell declares " + name + " only further down. Move that line above this one.");
        }
        List<NotebookCell> cells = notebook.savedCells();
        int own = cells.stream().map(NotebookCell::id).toList().indexOf(running.id());
        return IntStream.range(0, cells.size()).filter(index -> index != own && cells.get(index).isCode()
                        && Declared.namesIn(cells.get(index).source()).contains(name) && !hasRun(cells.get(index)))
                .mapToObj(index -> own >= 0 && index > own
                        ? "A cell further down declares " + name + ", and has not been run yet."
                        : "A cell above declares " + name + ", but has not been run since the kernel started. Choose"
                                + " Run > Run All Above Selected Cell, and then run this one again.")
                .findFirst();
    }

    private boolean hasRun(NotebookCell cell) {
        return history.lastRuns().stream().anyMatch(run -> run.id().equals(cell.id()));
    }

    /** JShell ends the name of a method with a bracket. */
    private static Optional<String> misspelling(String name, List<String> known, String use) {
        boolean isCall = use.substring(Math.min(name.length(), use.length())).stripLeading().startsWith("(");
        if (!isCall && known.stream().anyMatch(each -> each.startsWith(name + "("))) {
            return Optional.of(name + " is a method, so it needs brackets: " + name + "(...).");
        }
        int most = name.length() <= SHORT_NAME ? 1 : 2;
        ToIntFunction<String> distance = other -> LevenshteinDistance.getDefaultInstance()
                .apply(name.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
        return known.stream().filter(each -> each.contains("(") == isCall).map(each -> each.replaceAll("[(.].*", ""))
                .filter(other -> !other.equals(name))
                .filter(other -> distance.applyAsInt(other) <= Math.min(most, name.length() - 1)
                        || isASwapOf(name, other))
                .min(Comparator.comparingInt(distance).thenComparing(other -> other.charAt(0) != name.charAt(0)))
                .map(nearest -> "Did you mean " + nearest + "?");
    }

    private static boolean isASwapOf(String name, String other) {
        return IntStream.range(1, name.length()).anyMatch(at -> other.equals(
                name.substring(0, at - 1) + name.charAt(at) + name.charAt(at - 1) + name.substring(at + 1)));
    }

    private Optional<String> missingImport(String name) {
        return jshell.sourceCodeAnalysis().listQualifiedNames(name, name.length()).getNames().stream()
                .filter(full -> full.matches("(csp|java)\\..*")).min(Comparator.naturalOrder())
                .map(full -> "It needs an import: import " + full + ";");
    }
}
