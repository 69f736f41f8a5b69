package sudoku.grader.program;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.cells.code.SourceFile;

/**
 * A submission's sources, and all else that compiling them takes.
 *
 * @param starter the Java files and notebooks that every student was given
 * @param solver the class to run; empty to let the compiler choose
 * @param throwing the offsets of a notebook's statements that are known to throw, and so to end their cells
 * @param answered a lesson's exercises whose model answers are to take the place of the student's
 */
public record CompileRequest(StudentApi api, List<SourceFile> sources, List<SourceFile> starter, String solver,
        List<Integer> throwing, List<String> answered) implements Serializable {
    public CompileRequest {
        sources = List.copyOf(sources);
        starter = List.copyOf(starter);
        throwing = List.copyOf(throwing);
        answered = List.copyOf(answered);
    }

    /** A first request, for the work as it was handed in. */
    public CompileRequest(StudentApi api, List<SourceFile> sources, List<SourceFile> starter, String solver) {
        this(api, sources, starter, solver, List.of(), List.of());
    }

    /** This request, with the model answers to these exercises. */
    public CompileRequest withAnswersTo(List<String> exercises) {
        return new CompileRequest(api, sources, starter, solver, throwing, exercises);
    }

    /** This request, with its notebook ending above the cell that has this line. */
    public CompileRequest aboveTheCellOf(int line) {
        return new CompileRequest(api, List.of(sources.get(0).beforeTheCellOf(line)), starter, solver, throwing,
                answered);
    }

    /** This request, with one more statement that throws. */
    public CompileRequest withThrowing(Statement statement) {
        List<Integer> offsets = new ArrayList<>(throwing);
        offsets.add(statement.offset());
        return new CompileRequest(api, sources, starter, solver, offsets, answered);
    }

    /** What the assignment calls in the program. */
    public Contract contract() {
        return api.contract();
    }

    /** Whether the submission is a notebook, which is then its only source. */
    public boolean isOfANotebook() {
        return sources.get(0).isNotebook();
    }

    /** Whether the starter has this code, white space aside. */
    public boolean starterHas(String code) {
        return starter.stream().anyMatch(file -> file.has(code));
    }

    /** The simple names of the starter's classes. */
    public Set<String> starterClasses() {
        return starter.stream().filter(file -> !file.isNotebook()).map(SourceFile::className)
                .collect(Collectors.toSet());
    }

    /** The simple names of the starter's classes and of the provided ones. */
    public Set<String> handedOutClasses() {
        Set<String> names = new HashSet<>(starterClasses());
        names.addAll(api.provided().simpleNames());
        return names;
    }

    /** The packages of the starter's Java files, going by their folders. */
    public Set<String> starterPackages() {
        Set<String> packages = new HashSet<>();
        for (SourceFile file : starter) {
            if (!file.isNotebook()) {
                String folder = file.path().substring(0, Math.max(0, file.path().lastIndexOf('/')));
                packages.add(folder.replace('/', '.'));
            }
        }
        return packages;
    }
}
