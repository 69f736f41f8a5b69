package sudoku.grader.compile;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Explains to a student who uses a reference solver why that cannot work: the child JVM does not have them. */
final class ReferenceSolverBan {
    private static final List<String> SOLVER_PACKAGES = List.of("sudoku.methods.", "sudoku.logic.", "sudoku.fast.");

    private ReferenceSolverBan() {
    }

    static Optional<Rejection> check(List<CompiledClass> classes) {
        Set<String> own = classes.stream().map(CompiledClass::name).collect(Collectors.toSet());
        for (CompiledClass type : classes) {
            for (CompiledClass.Reference reference : type.references()) {
                if (isReferenceSolver(reference.className(), own)) {
                    return rejection(type.sourceFile() + ", line " + reference.line(), reference.className());
                }
            }
            for (String supertype : type.supertypes()) {
                if (isReferenceSolver(supertype, own)) {
                    return rejection(type.sourceFile(), supertype);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isReferenceSolver(String className, Set<String> own) {
        return !own.contains(className) && SOLVER_PACKAGES.stream().anyMatch(className::startsWith);
    }

    private static Optional<Rejection> rejection(String where, String className) {
        return Optional.of(new Rejection(Rejection.Cause.FORBIDDEN, where + ": " + className
                + " belongs to the reference solvers. Your solver must do its own reasoning, with the classes of the"
                + " package sudoku (Board, Cell, Unit, DigitSet) and the JDK."));
    }
}
