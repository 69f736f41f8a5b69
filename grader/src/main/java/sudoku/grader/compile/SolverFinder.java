package sudoku.grader.compile;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import sudoku.Idea;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Uses;

/**
 * Picks the class to run. Of several solvers it prefers one that no other solver uses, since the rest are then its
 * helpers; next, one that claims a method; and last, the first by name.
 */
record SolverFinder(Classes classes) {
    /** The program, as yet without its class files. */
    Compilation find() {
        List<ClassNode> solvers = implementing(Solver.class);
        if (solvers.isEmpty()) {
            return noSolver("No class implements sudoku.Solver. Write: class MySolver implements Solver { ... }");
        }
        List<ClassNode> runnable = solvers.stream().filter(SolverFinder::hasPlainConstructor).toList();
        if (runnable.isEmpty()) {
            return noSolver(Classes.binaryName(solvers.get(0))
                    + " needs a constructor that takes nothing (and, if it lies inside another class, to be static).");
        }
        List<ClassNode> outermost = preferring(runnable,
                solver -> runnable.stream().noneMatch(other -> other != solver && uses(other, solver)));
        List<ClassNode> best = preferring(outermost, solver -> !claimOf(solver).isEmpty());
        ClassNode solver = best.get(0);
        Optional<ClassNode> counter = preferring(implementing(SolutionCounter.class), type -> type == solver).stream()
                .filter(SolverFinder::hasPlainConstructor).findFirst();
        return new Program(Map.of(), Classes.binaryName(solver), counter.map(Classes::binaryName).orElse(""),
                claimOf(solver), best.stream().skip(1).map(Classes::binaryName).toList());
    }

    private List<ClassNode> implementing(Class<?> contract) {
        return classes.all().stream()
                .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null)
                .filter(type -> classes.lineageOf(type.name).contains(Type.getInternalName(contract)))
                .toList();
    }

    private boolean uses(ClassNode user, ClassNode used) {
        return classes.lineageOf(user.name).contains(used.name) || user.methods.stream()
                .flatMap(method -> Use.in(method).stream()).anyMatch(use -> use.owner().equals(used.name));
    }

    private static boolean hasPlainConstructor(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
    }

    private static Set<Idea> claimOf(ClassNode type) {
        // ASM lists an annotation as name, value; and an enum constant as type, name.
        Set<String> names = Stream.ofNullable(type.visibleAnnotations).flatMap(List::stream)
                .filter(annotation -> annotation.desc.equals(Type.getDescriptor(Uses.class)))
                .flatMap(annotation -> Stream.ofNullable(annotation.values).flatMap(List::stream))
                .flatMap(value -> value instanceof List<?> constants ? constants.stream() : Stream.of())
                .flatMap(constant -> constant instanceof String[] parts ? Stream.of(parts[1]) : Stream.of())
                .collect(Collectors.toSet());
        return Arrays.stream(Idea.values()).filter(idea -> names.contains(idea.name())).collect(Collectors.toSet());
    }

    private static Rejection noSolver(String why) {
        return new Rejection(Rejection.Cause.NO_SOLVER, new Remark(why));
    }

    private static List<ClassNode> preferring(List<ClassNode> solvers, Predicate<ClassNode> better) {
        List<ClassNode> preferred = solvers.stream().filter(better).toList();
        return preferred.isEmpty() ? solvers : preferred;
    }
}
