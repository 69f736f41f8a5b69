package sudoku.grader.compile;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sudoku.Solver;

/**
 * Picks the class to run. Of several solvers it prefers one that no other solver uses, since the rest are then its
 * helpers; next, one that claims a method; and last, the first by name.
 */
final class SolverFinder {
    private final List<CompiledClass> classes;

    SolverFinder(List<CompiledClass> classes) {
        this.classes = classes;
    }

    Compilation programOf(Map<String, byte[]> classFiles) {
        List<CompiledClass> solvers = classes.stream().filter(type -> type.concrete() && isSolver(type)).toList();
        if (solvers.isEmpty()) {
            return new Rejection(Rejection.Cause.NO_SOLVER,
                    "No class implements sudoku.Solver. Write: class MySolver implements Solver { ... }");
        }
        List<CompiledClass> runnable = solvers.stream().filter(CompiledClass::hasPlainConstructor).toList();
        if (runnable.isEmpty()) {
            return new Rejection(Rejection.Cause.NO_SOLVER, solvers.get(0).name()
                    + " needs a constructor that takes nothing (and, if it lies inside another class, to be static).");
        }
        List<CompiledClass> outermost = preferring(runnable,
                solver -> runnable.stream().noneMatch(other -> other != solver && other.uses(solver)));
        List<CompiledClass> best = preferring(outermost, solver -> !solver.claim().isEmpty());
        return new Program(classFiles, best.get(0).name(), best.get(0).claim(),
                best.stream().skip(1).map(CompiledClass::name).toList());
    }

    private boolean isSolver(CompiledClass type) {
        return type.supertypes().contains(Solver.class.getName())
                || classes.stream().anyMatch(other -> type.supertypes().contains(other.name()) && isSolver(other));
    }

    private static List<CompiledClass> preferring(List<CompiledClass> solvers, Predicate<CompiledClass> better) {
        List<CompiledClass> preferred = solvers.stream().filter(better).toList();
        return preferred.isEmpty() ? solvers : preferred;
    }
}
