package sudoku.grader.intake.sources;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.Lesson;
import sudoku.grader.program.Contract;

/** What an assignment hands out and asks for. By that, a student's work is told from whatever else they hand in. */
public final class Starter {
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    private final Contract contract;
    private final Lesson lesson;
    private final Pattern implementsSolver;
    private final Set<String> types;
    private final Set<String> providedTypes;
    private final List<SourceFile> files;

    /** Takes the Java files and notebooks that a student starts from, any provided sources, and any lesson. */
    public Starter(Contract contract, List<SourceFile> own, List<SourceFile> provided, Lesson lesson) {
        this.lesson = lesson;
        this.contract = contract;
        implementsSolver = Pattern.compile(
                "\\b(implements|extends)\\b[^{;]{0,200}\\b" + Pattern.quote(contract.solver().simpleName()) + "\\b");
        providedTypes = typesIn(provided);
        types = typesIn(own);
        types.removeAll(providedTypes);
        files = Stream.concat(own.stream(), provided.stream()).toList();
    }

    /** Whether one of its files has this name. */
    public boolean hasFileCalled(String name) {
        return files.stream().map(SourceFile::name).anyMatch(name::equals);
    }

    /** Whether a file of this name is just one part of a student's work, and so never a student of its own. */
    public boolean isOnePartOfTheWork(String name) {
        return !asksForOneClass() && !lesson.hasExercises() && hasFileCalled(name);
    }

    /** Whether a source looks as if it has what the assignment runs. Only compiling can tell for sure. */
    public boolean seesASolverIn(SourceFile file) {
        return candidateOf(FoundSource.of(file)).declaresSolver();
    }

    /** Whether a path says that what lies there is not the current work. */
    public static boolean isBackup(String path) {
        return CandidateSource.isBackupPath(path);
    }

    CandidateSource candidateOf(FoundSource found) {
        return CandidateSource.of(found, this::declaresSolver);
    }

    Contract contract() {
        return contract;
    }

    /** Why a notebook is not the work, as part of a sentence. */
    String whatANotebookLacks() {
        return lesson.hasExercises() ? "it is not this lesson"
                : asksForOneClass() ? "no class in it implements " + contract.solver().simpleName()
                : "it has none of the starter's classes";
    }

    /** Whether the work is a notebook, whatever else was handed in. */
    boolean isALesson() {
        return lesson.hasExercises();
    }

    /** Whether the work is one class and what that uses, so that two such classes are rivals. */
    boolean asksForOneClass() {
        return contract.form() == Contract.Form.INTERFACE;
    }

    /** Tests may use these even if the solver does not. */
    Set<String> types() {
        return Stream.concat(types.stream(), providedTypes.stream()).collect(Collectors.toSet());
    }

    boolean isUntouched(CandidateSource found) {
        return has(found.file());
    }

    /** Whether it is a provided file as it was handed out. The compiler has those already. */
    boolean isProvided(CandidateSource found) {
        return !found.types().isEmpty() && providedTypes.containsAll(found.types()) && isUntouched(found);
    }

    /** Whether it is a notebook whose cells with a solver are all still the starter's, but for comments. */
    boolean isNotebookWithoutWork(CandidateSource found) {
        List<String> own =
                files.stream().flatMap(file -> JavaText.codeOf(file).stream()).map(JavaText::withoutWhitespace)
                .toList();
        return found.isNotebook() && !lesson.hasExercises()
                && JavaText.codeOf(found.file()).stream().filter(this::declaresSolver)
                .map(JavaText::withoutWhitespace).allMatch(own::contains);
    }

    private boolean has(SourceFile source) {
        return files.stream().anyMatch(original -> original.isNotebook() == source.isNotebook()
                && JavaText.withoutWhitespace(original.text()).equals(JavaText.withoutWhitespace(source.text())));
    }

    /** Takes code without its comments. With no interface to look for, the starter's own classes are the work. */
    private boolean declaresSolver(String code) {
        if (lesson.hasExercises()) {
            return lesson.isSeenIn(code);
        }
        List<String> declared = JavaText.typesIn(JavaText.topLevel(code));
        if (!declared.isEmpty() && providedTypes.containsAll(declared)) {
            return false;
        }
        return asksForOneClass() ? implementsSolver.matcher(code).find()
                : !Collections.disjoint(declared, types)
                        || contract.form() == Contract.Form.MAIN && MAIN.matcher(code).find();
    }

    private static Set<String> typesIn(List<SourceFile> sources) {
        return sources.stream().filter(source -> !source.isNotebook())
                .flatMap(source -> JavaText.typesIn(JavaText.topLevel(JavaText.code(source.text()))).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
