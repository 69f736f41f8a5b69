package sudoku.grader.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.grader.program.Contract;
import sudoku.grader.program.StudentApi;
import sudoku.runtime.child.Job;

/**
 * All that some code may do with a submission's own classes, told from bytecode. It errs towards too much: once an
 * object or a lambda is made, all of its methods count as called.
 */
final class Reachability {
    /** Reading a variable of any other type, but for some of the library's, may be a step towards changing it. */
    private static final Pattern IMMUTABLE = Pattern.compile("[A-Z]|Ljava/lang/(String|Integer|Long|Double|Boolean);");

    private final Classes classes;
    private final StudentApi api;
    private final BiPredicate<ClassNode, MethodNode> passedOver;
    private final Predicate<ClassNode> callsAllOf;
    private final Set<ClassNode> types = new HashSet<>();
    private final Set<MethodNode> methods = new HashSet<>();
    private final Set<String> variables = new HashSet<>();
    private final Set<String> changed = new HashSet<>();

    private Reachability(Classes classes, StudentApi api, BiPredicate<ClassNode, MethodNode> passedOver,
            Predicate<ClassNode> callsAllOf) {
        this.classes = classes;
        this.api = api;
        this.passedOver = passedOver;
        this.callsAllOf = callsAllOf;
    }

    /** What the methods of these classes may do, but for a {@code main} that the grader does not call. */
    static Reachability ofAll(Classes classes, StudentApi api, List<ClassNode> roots) {
        Reachability reach = new Reachability(classes, api, (type, method) -> false, type -> true);
        roots.forEach(root -> root.methods.stream()
                .filter(method -> !method.name.equals("main") || api.contract().form() == Contract.Form.MAIN)
                .forEach(method -> reach.follow(new Use(root.name, method.name, method.desc, 0), Opcodes.NOP)));
        return reach;
    }

    /** What a notebook's statement may do. */
    static Reachability of(Classes classes, StudentApi api, String statement) {
        return new Reachability(classes, api, (type, method) -> false, type -> true).fromStatement(statement);
    }

    /** What a statement may do besides making these solvers and calling them, which the grader will do anyway. */
    static Reachability besidesSolving(Classes classes, StudentApi api, String statement, List<ClassNode> solvers,
            Reachability theirs) {
        return new Reachability(classes, api,
                (type, method) -> method.name.equals("<clinit>") ? theirs.types.contains(type)
                        : solvers.contains(type) && isCalledByTheGrader(method, api.contract()),
                type -> !solvers.contains(type)).fromStatement(statement);
    }

    Set<ClassNode> types() {
        return types;
    }

    /** The static fields that it names, as {@code Owner.name}. */
    Set<String> variables() {
        return variables;
    }

    /** The static fields that it assigns to, or whose contents it may change. */
    Set<String> changed() {
        return changed;
    }

    private static boolean isCalledByTheGrader(MethodNode method, Contract contract) {
        Type[] parameters = Type.getArgumentTypes(method.desc);
        return parameters.length == 0 ? method.name.equals("<init>")
                : contract.methods().contains(method.name) && parameters[0].getClassName().equals(contract.parameter());
    }

    private Reachability fromStatement(String statement) {
        classes.named(statement).stream().flatMap(type -> type.methods.stream())
                .filter(method -> method.name.equals(Job.STATEMENT_METHOD))
                .forEach(method -> follow(new Use(statement, method.name, method.desc, 0), Opcodes.NOP));
        return this;
    }

    private void follow(Use use, int opcode) {
        boolean makes = use.name().equals("<init>") && classes.named(use.owner()).filter(callsAllOf).isPresent();
        for (String name : classes.lineageOf(use.owner())) {
            classes.named(name).ifPresent(type -> {
                types.add(type);
                if ((opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) && use.isDeclaredBy(type)) {
                    note(type.name + "." + use.name(), use.descriptor(), opcode == Opcodes.PUTSTATIC);
                }
                type.methods.stream().filter(method -> use.names(method) || method.name.equals("<clinit>")
                        || makes && (method.access & Opcodes.ACC_STATIC) == 0).forEach(method -> enter(type, method));
            });
        }
    }

    private void enter(ClassNode type, MethodNode method) {
        if (!passedOver.test(type, method) && methods.add(method)) {
            for (AbstractInsnNode instruction : method.instructions) {
                Use.by(instruction, 0).forEach(use -> follow(use, instruction.getOpcode()));
            }
        }
    }

    private void note(String variable, String descriptor, boolean assigns) {
        variables.add(variable);
        if (assigns || !IMMUTABLE.matcher(descriptor).matches()
                && !api.library().immutableTypes().contains(Type.getType(descriptor).getClassName())) {
            changed.add(variable);
        }
    }
}
