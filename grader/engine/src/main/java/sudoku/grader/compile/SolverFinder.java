package sudoku.grader.compile;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * Picks the class to run. One that is still the starter's, or whose method is empty, gives way to any other.
 * Then it prefers one that no other solver uses, since the rest are its helpers; one with the name of the starter's;
 * one that claims a method; and last, the first of the candidates.
 *
 * @param candidates the classes to choose among
 * @param unchanged those of them that are as the starter has them
 */
record SolverFinder(Classes classes, List<ClassNode> candidates, List<ClassNode> unchanged, CompileRequest request) {
    private static final String LATER_MAIN = "The course is in Java 17, where a program starts at"
            + " public static void main(String[] args). Any other main needs a later version.";

    Optional<EntryPoint> find() {
        if (contract().form() == Contract.Form.NONE) {
            return Optional.of(EntryPoint.NONE);
        }
        List<ClassNode> written = preferring(runnable(), this::isWritten);
        List<ClassNode> outermost = preferring(written,
                solver -> written.stream().noneMatch(other -> other != solver && uses(other, solver)));
        // In a notebook, a class that builds on the solver is as likely to be an experiment with it.
        boolean notebook = request.sources().get(0).isNotebook();
        List<ClassNode> likely = written.stream()
                .filter(solver -> notebook || isProgram() || outermost.contains(solver) || hasStartersName(solver))
                .sorted(Comparator.comparing((ClassNode solver) -> isProgram() && !hasStartersName(solver))
                        .thenComparing(solver -> !outermost.contains(solver))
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
        if (isProgram() && candidates.stream().anyMatch(SolverFinder::hasAnyMain)) {
            return new Rejection(Rejection.Cause.UNSUPPORTED, new Remark(LATER_MAIN));
        }
        Contract.Call call = contract().solver();
        String none = isProgram() ? "No class has a method public static void main(String[] args)."
                : "No class implements " + call.type() + ". Write: class MySolver implements " + call.simpleName()
                        + " { ... }";
        return new Rejection(Rejection.Cause.NO_SOLVER, new Remark(implementing(call).stream().findFirst()
                .map(solver -> Classes.binaryName(solver) + " needs a constructor that takes nothing (and, if it lies"
                        + " inside another class, to be static).")
                .orElse(none)));
    }

    /** A solver that the student began, but that cannot be made, would otherwise give way to the starter in silence. */
    List<Caveat> caveats() {
        if (isProgram() && candidates.stream().anyMatch(type -> !isSolver(type) && hasAnyMain(type))) {
            return List.of(new Caveat(Caveat.Topic.LIKELY_CAUSE, new Remark(LATER_MAIN)));
        }
        return findsWrittenSolver() ? List.of() : implementing(contract().solver()).stream()
                .filter(solver -> isWritten(solver) && !Classes.hasPlainConstructor(solver) && !runnable().isEmpty())
                .map(solver -> new Caveat(Caveat.Topic.LIKELY_CAUSE, new Remark(Classes.binaryName(solver)
                        + " was not graded, since it has no constructor that takes nothing."))).toList();
    }

    /** Whether the class would be a solver, if it could be made. */
    boolean isSolver(ClassNode type) {
        return isProgram() ? type.methods.stream().anyMatch(method -> method.name.equals("main")
                        && method.desc.equals("([Ljava/lang/String;)V") && (method.access & Opcodes.ACC_STATIC) != 0)
                : classes.lineageOf(type.name).contains(contract().solver().internalName());
    }

    private EntryPoint entryPointOf(ClassNode solver, List<ClassNode> likely) {
        List<ClassNode> companions =
                implementing(contract().companion()).stream().filter(Classes::hasPlainConstructor).toList();
        Optional<ClassNode> companion = preferring(preferring(companions, type -> !unchanged.contains(type)),
                type -> type == solver).stream().findFirst();
        return new EntryPoint(Classes.binaryName(solver), companion.map(Classes::binaryName).orElse(""),
                claimOf(solver), Classes.binaryName(solver),
                "the class " + Classes.binaryName(solver).replace('$', '.'), isEmpty(solver),
                likely.stream().filter(other -> other != solver).map(Classes::binaryName).toList(),
                runnable().stream().filter(other -> other != solver && unchanged.contains(other))
                        .map(Classes::binaryName).findFirst().orElse(""));
    }

    private static boolean hasAnyMain(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("main")
                && List.of("()V", "([Ljava/lang/String;)V").contains(method.desc));
    }

    private Contract contract() {
        return request.contract();
    }

    private boolean isProgram() {
        return contract().form() == Contract.Form.MAIN;
    }

    private List<ClassNode> runnable() {
        return isProgram() ? candidates.stream().filter(this::isSolver).toList()
                : implementing(contract().solver()).stream().filter(Classes::hasPlainConstructor).toList();
    }

    private List<ClassNode> implementing(Contract.Call call) {
        return candidates.stream().filter(type -> classes.implementsInFull(type, call.internalName())).toList();
    }

    private boolean isWritten(ClassNode solver) {
        return !unchanged.contains(solver) && !isEmpty(solver);
    }

    private boolean isEmpty(ClassNode solver) {
        return classes.methodsOf(solver.name).filter(method -> method.name.equals(contract().solver().method())
                        && Stream.of(Type.getArgumentTypes(method.desc)).map(Type::getClassName).toList()
                                .equals(List.of(contract().parameter())))
                .limit(1).anyMatch(method -> Stream.of(method.instructions.toArray())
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

    private List<String> claimOf(ClassNode type) {
        // ASM lists an annotation as name, value; and an enum constant as type, name.
        return Stream.ofNullable(type.visibleAnnotations).flatMap(List::stream)
                .filter(annotation -> Type.getType(annotation.desc).getClassName().equals(contract().claim()))
                .flatMap(annotation -> Stream.ofNullable(annotation.values).flatMap(List::stream))
                .flatMap(value -> value instanceof List<?> constants ? constants.stream() : Stream.of())
                .flatMap(constant -> constant instanceof String[] parts ? Stream.of(parts[1]) : Stream.of())
                .distinct().toList();
    }

    private static List<ClassNode> preferring(List<ClassNode> solvers, Predicate<ClassNode> better) {
        List<ClassNode> preferred = solvers.stream().filter(better).toList();
        return preferred.isEmpty() ? solvers : preferred;
    }
}
