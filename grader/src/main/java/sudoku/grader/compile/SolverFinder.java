package sudoku.grader.compile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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
 * Picks the class to run. One that is still the starter's, or whose {@code solve} is empty, gives way to any other.
 * Then it prefers one that no other solver uses, since the rest are its helpers; one with the name of the starter's;
 * one that claims a method; and last, the first of the candidates.
 *
 * @param candidates the classes to choose among
 * @param unchanged those of them that are as the starter has them
 */
record SolverFinder(Classes classes, List<ClassNode> candidates, List<ClassNode> unchanged, CompileRequest request) {
    Optional<EntryPoint> find() {
        List<ClassNode> written = preferring(runnable(), this::isWritten);
        List<ClassNode> outermost = preferring(written,
                solver -> written.stream().noneMatch(other -> other != solver && uses(other, solver)));
        // In a notebook, a class that builds on the solver is as likely to be an experiment with it.
        boolean notebook = request.sources().get(0).isNotebook();
        List<ClassNode> likely = written.stream()
                .filter(solver -> notebook || outermost.contains(solver) || hasStartersName(solver))
                .sorted(Comparator.comparing((ClassNode solver) -> !outermost.contains(solver))
                        .thenComparing(solver -> !hasStartersName(solver))
                        .thenComparing(solver -> claimOf(solver).isEmpty()))
                .toList();
        return preferring(likely, solver -> Classes.binaryName(solver).equals(request.solver())).stream().findFirst()
                .map(solver -> entryPointOf(solver, likely.stream().filter(this::isWritten).toList()));
    }

    /** The entry point with this class as its solver, if that is one that can be run. */
    Optional<EntryPoint> entryPointFor(String name) {
        return runnable().stream().filter(solver -> solver.name.equals(name)).findFirst()
                .map(solver -> entryPointOf(solver, List.of()));
    }

    /** Whether the student has written a solver that can be run. */
    boolean findsWrittenSolver() {
        return runnable().stream().anyMatch(this::isWritten);
    }

    /** Why none can be found. */
    Rejection whyNone() {
        return new Rejection(Rejection.Cause.NO_SOLVER, new Remark(implementing(Solver.class).stream().findFirst()
                .map(solver -> Classes.binaryName(solver) + " needs a constructor that takes nothing (and, if it lies"
                        + " inside another class, to be static).")
                .orElse("No class implements sudoku.Solver. Write: class MySolver implements Solver { ... }")));
    }

    /** A solver that the student began, but that cannot be made, would otherwise give way to the starter in silence. */
    List<Caveat> caveats() {
        return findsWrittenSolver() ? List.of() : implementing(Solver.class).stream()
                .filter(solver -> isWritten(solver) && !hasPlainConstructor(solver) && !runnable().isEmpty())
                .map(solver -> new Caveat(Caveat.Kind.LIKELY_CAUSE, new Remark(Classes.binaryName(solver)
                        + " was not graded, since it has no constructor that takes nothing."))).toList();
    }

    private EntryPoint entryPointOf(ClassNode solver, List<ClassNode> likely) {
        List<ClassNode> counters = implementing(SolutionCounter.class).stream()
                .filter(SolverFinder::hasPlainConstructor).toList();
        Optional<ClassNode> counter = preferring(preferring(counters, type -> !unchanged.contains(type)),
                type -> type == solver).stream().findFirst();
        return new EntryPoint(Classes.binaryName(solver), counter.map(Classes::binaryName).orElse(""), claimOf(solver),
                Classes.binaryName(solver), "the class " + Classes.binaryName(solver).replace('$', '.'),
                isEmpty(solver), likely.stream().filter(other -> other != solver).map(Classes::binaryName).toList(),
                runnable().stream().filter(other -> other != solver && unchanged.contains(other))
                        .map(Classes::binaryName).findFirst().orElse(""));
    }

    private List<ClassNode> runnable() {
        return implementing(Solver.class).stream().filter(SolverFinder::hasPlainConstructor).toList();
    }

    private List<ClassNode> implementing(Class<?> contract) {
        return candidates.stream()
                .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null)
                .filter(type -> classes.lineageOf(type.name).contains(Type.getInternalName(contract)))
                .toList();
    }

    private boolean isWritten(ClassNode solver) {
        return !unchanged.contains(solver) && !isEmpty(solver);
    }

    private boolean isEmpty(ClassNode solver) {
        return classes.lineageOf(solver.name).stream().flatMap(name -> classes.named(name).stream())
                .flatMap(type -> type.methods.stream())
                .filter(method -> method.name.equals("solve") && method.desc.equals("(Lsudoku/Board;)V")).limit(1)
                .anyMatch(solve -> Stream.of(solve.instructions.toArray())
                        .allMatch(instruction -> instruction.getOpcode() < 0
                                || instruction.getOpcode() == Opcodes.RETURN));
    }

    private boolean hasStartersName(ClassNode type) {
        return request.starterClasses().contains(type.name.substring(type.name.lastIndexOf('/') + 1));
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

    private static List<ClassNode> preferring(List<ClassNode> solvers, Predicate<ClassNode> better) {
        List<ClassNode> preferred = solvers.stream().filter(better).toList();
        return preferred.isEmpty() ? solvers : preferred;
    }
}
