package sudoku.grader.compile;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Statement;
import sudoku.grader.program.StudentApi;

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
        return new CompileRequest(api, sources, starter, solver,
                Stream.concat(throwing.stream(), Stream.of(statement.offset())).toList(), answered);
    }

    Contract contract() {
        return api.contract();
    }

    /** Whether the starter has this code, white space aside. */
    boolean starterHas(String code) {
        String essence = code.replaceAll("\\s", "");
        return starter.stream().anyMatch(file -> file.text().replaceAll("\\s", "").contains(essence));
    }

    /** The simple names of the starter's classes. */
    Set<String> starterClasses() {
        return starter.stream().filter(file -> !file.isNotebook()).map(file -> file.name().replace(".java", ""))
                .collect(Collectors.toSet());
    }

    /** The simple names of the starter's classes and of the provided ones. */
    Set<String> handedOutClasses() {
        Set<String> names = new HashSet<>(starterClasses());
        names.addAll(api.provided().simpleNames());
        return names;
    }

    /** The packages of the starter's Java files, going by their folders. */
    Set<String> starterPackages() {
        return starter.stream().filter(file -> !file.isNotebook())
                .map(file -> file.path().replaceFirst("/?[^/]*$", "").replace('/', '.')).collect(Collectors.toSet());
    }
}
