package sudoku.cells.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;

/** A JShell in which an import empties no variable, and which remembers what each of its classes was made from. */
public final class CellShell {
    private static final Pattern UNKNOWN_NAME = Pattern.compile("^\\w+ |\\(.*");
    private static final Pattern IMPORT_OF_A_TYPE = Pattern.compile("\\s*import\\s+[\\w.]+\\.(\\w+)\\s*;?\\s*");

    private final JShell jshell;
    private final LoadedClasses classes;
    private final Map<String, Wrapper> wrappers = new ConcurrentHashMap<>();

    /** Takes a JShell, and the classes of its engine. */
    public CellShell(JShell jshell, LoadedClasses classes) {
        this.jshell = jshell;
        this.classes = classes;
    }

    /** For questions. Whatever changes it must go through this class. */
    public JShell jshell() {
        return jshell;
    }

    /** By the binary name that JShell gave each. */
    public Map<String, Wrapper> wrappers() {
        return wrappers;
    }

    /** Enters one piece, and returns all that came of it. */
    public List<SnippetEvent> eval(String source) {
        String code = JavaText.code(source);
        List<SnippetEvent> events = new ArrayList<>();
        clashingWith(code).forEach(earlier -> events.addAll(jshell.drop(earlier)));
        events.removeIf(event -> event.causeSnippet() == null);
        classes.setImporting(code.matches("(?s)\\s*import\\b.*"));
        events.addAll(jshell.eval(source));
        return notingWrappers(events);
    }

    /** JShell would keep both a class and an import of the same name, and could then compile nothing at all. */
    private List<? extends Snippet> clashingWith(String code) {
        Matcher imported = IMPORT_OF_A_TYPE.matcher(code);
        if (imported.matches()) {
            return jshell.types().filter(type -> type.name().equals(imported.group(1))).toList();
        }
        List<Declared> declared = Declared.in(code);
        return jshell.imports().filter(each -> !each.isStatic()
                && declared.contains(new Declared(each.name(), Declared.Sort.TYPE))).toList();
    }

    /** Takes a declaration away, and returns all that came of that. */
    public List<SnippetEvent> drop(Snippet declaration) {
        classes.setImporting(false);
        return notingWrappers(jshell.drop(declaration));
    }

    private List<SnippetEvent> notingWrappers(List<SnippetEvent> events) {
        // Only now can JShell be asked about these: it forgets a wrapper when it compiles its snippet again.
        jshell.snippets().filter(each -> each.kind() != Snippet.Kind.IMPORT && jshell.status(each).isDefined())
                .collect(Collectors.groupingBy(this::wrapperOf))
                .forEach((name, inside) -> wrappers.computeIfAbsent(name, any -> Wrapper.of(inside, jshell)));
        return events;
    }

    /** The binary name of the class that is now around a snippet. */
    public String wrapperOf(Snippet snippet) {
        return jshell.sourceCodeAnalysis().wrapper(snippet).fullClassName();
    }

    /** What a snippet uses and nothing declares, as JShell words it: "class Grid", or "method fits(int)". */
    public List<String> lackedBy(Snippet snippet) {
        return snippet instanceof DeclarationSnippet declaration ? jshell.unresolvedDependencies(declaration).toList()
                : List.of();
    }

    /** Each name that a class or a method uses, and that nothing declares. */
    public Set<String> lackedNames() {
        return jshell.snippets().filter(each -> jshell.status(each).isActive())
                .flatMap(each -> lackedBy(each).stream()).map(CellShell::nameIn).collect(Collectors.toSet());
    }

    /** The name within what a snippet {@linkplain #lackedBy lacks}. */
    public static String nameIn(String lack) {
        return UNKNOWN_NAME.matcher(lack).replaceAll("");
    }

    /** Where a snippet's source first uses what it lacks. JShell keeps only the name, and not javac's error. */
    public static int positionOf(String lack, Snippet snippet) {
        Matcher use = Pattern.compile("(?<![\\w$])" + Pattern.quote(nameIn(lack))
                + (lack.endsWith(")") ? "\\s*\\(" : "\\b(?!\\s*\\()|\\bnew\\s+" + Pattern.quote(nameIn(lack)) + "\\b"))
                .matcher(JavaText.code(snippet.source()));
        return use.find() ? use.start() : JavaText.lengthBeforeCode(snippet.source());
    }

    /** The declarations in force that the code mentions, directly or through other classes and methods. */
    public List<DeclarationSnippet> reachedFrom(String code) {
        List<DeclarationSnippet> others = jshell.snippets().filter(each -> jshell.status(each).isActive())
                .filter(DeclarationSnippet.class::isInstance).map(DeclarationSnippet.class::cast)
                .collect(Collectors.toCollection(ArrayList::new));
        List<DeclarationSnippet> reached = new ArrayList<>();
        for (int next = -1; next < reached.size(); next++) {
            String user = JavaText.code(next < 0 ? code : reached.get(next).source());
            Set<String> words = JavaText.words(user);
            others.stream().filter(each -> words.contains(each.name()))
                    .filter(each -> each.kind() != Snippet.Kind.VAR || !Declared.isLocalIn(user, each.name()))
                    .forEach(reached::add);
            others.removeAll(reached);
        }
        return reached;
    }
}
