package sudoku.grader.compile.notebook;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.grader.compile.classes.Classes;
import sudoku.grader.compile.classes.Use;
import sudoku.grader.program.Contract;
import sudoku.grader.program.StudentApi;
import sudoku.runtime.child.Job;

/**
 * All that some code may do with a submission's own classes, told from bytecode. It errs towards too much: once an
 * object or a lambda is made, all of its methods count as called.
 */
final class Reachability {
    /** The descriptors of the primitive types, and of the JDK's commonest whose objects never change. */
    private static final Pattern IMMUTABLE = Pattern.compile("[A-Z]|Ljava/lang/(String|Integer|Long|Double|Boolean);");
    private static final String CONSTRUCTOR = "<init>";
    private static final String STATIC_INITIALISER = "<clinit>";

    private final Classes classes;
    private final StudentApi api;
    /** The classes whose making and calling is not followed; mostly none. */
    private final List<ClassNode> ignoredSolvers;
    /** The classes whose static initialisers are not followed; mostly none. */
    private final Set<ClassNode> alreadyInitialised;
    private final Set<ClassNode> types = new HashSet<>();
    private final Set<MethodNode> methods = new HashSet<>();
    private final Set<String> variables = new HashSet<>();
    private final Set<String> changed = new HashSet<>();

    private Reachability(Classes classes, StudentApi api, List<ClassNode> ignoredSolvers,
            Set<ClassNode> alreadyInitialised) {
        this.classes = classes;
        this.api = api;
        this.ignoredSolvers = ignoredSolvers;
        this.alreadyInitialised = alreadyInitialised;
    }

    /** What the methods of these classes may do, but for a {@code main} that the grader does not call. */
    static Reachability ofAll(Classes classes, StudentApi api, List<ClassNode> roots) {
        Reachability reach = new Reachability(classes, api, List.of(), Set.of());
        for (ClassNode root : roots) {
            for (MethodNode method : root.methods) {
                if (!method.name.equals("main") || api.contract().form() == Contract.Form.MAIN) {
                    reach.followCallOf(root, method);
                }
            }
        }
        return reach;
    }

    /** What a notebook's statement may do. */
    static Reachability of(Classes classes, StudentApi api, ClassNode statement) {
        Reachability reach = new Reachability(classes, api, List.of(), Set.of());
        reach.followStatement(statement);
        return reach;
    }

    /** What a statement may do besides making these solvers and calling them, which the grader will do anyway. */
    static Reachability besidesSolving(Classes classes, StudentApi api, ClassNode statement, List<ClassNode> solvers,
            Reachability solving) {
        Reachability reach = new Reachability(classes, api, solvers, solving.types);
        reach.followStatement(statement);
        return reach;
    }

    /** The classes that it uses. */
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

    private void followStatement(ClassNode statement) {
        for (MethodNode method : statement.methods) {
            if (method.name.equals(Job.STATEMENT_METHOD)) {
                followCallOf(statement, method);
            }
        }
    }

    private void followCallOf(ClassNode type, MethodNode method) {
        follow(new Use(type.name, method.name, method.desc), Opcodes.NOP);
    }

    /** Takes the opcode of the instruction that makes the use, which matters only for a static field. */
    private void follow(Use use, int opcode) {
        boolean isOfAStaticField = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        boolean makesAnObject = makesAnObject(use);
        for (ClassNode type : classes.named(classes.lineageOf(use.owner()))) {
            types.add(type);
            if (isOfAStaticField && use.isDeclaredBy(type)) {
                noteVariable(type, use, opcode);
            }
            for (MethodNode method : type.methods) {
                boolean isOfTheObject = makesAnObject && (method.access & Opcodes.ACC_STATIC) == 0;
                if (use.names(method) || method.name.equals(STATIC_INITIALISER) || isOfTheObject) {
                    enter(type, method);
                }
            }
        }
    }

    private boolean makesAnObject(Use use) {
        Optional<ClassNode> owner = classes.named(use.owner());
        return use.name().equals(CONSTRUCTOR) && owner.isPresent() && !ignoredSolvers.contains(owner.get());
    }

    private void enter(ClassNode type, MethodNode method) {
        if (isIgnored(type, method) || !methods.add(method)) {
            return;
        }
        for (AbstractInsnNode instruction : method.instructions) {
            for (Use use : Use.by(instruction)) {
                follow(use, instruction.getOpcode());
            }
        }
    }

    private boolean isIgnored(ClassNode type, MethodNode method) {
        if (method.name.equals(STATIC_INITIALISER)) {
            return alreadyInitialised.contains(type);
        }
        return ignoredSolvers.contains(type) && isCalledByTheGrader(method);
    }

    private boolean isCalledByTheGrader(MethodNode method) {
        Type[] parameters = Type.getArgumentTypes(method.desc);
        if (parameters.length == 0) {
            return method.name.equals(CONSTRUCTOR);
        }
        Contract contract = api.contract();
        return contract.methods().contains(method.name) && parameters[0].getClassName().equals(contract.parameter());
    }

    /** Reading a variable that holds a changeable object may be a step towards changing it. */
    private void noteVariable(ClassNode owner, Use field, int opcode) {
        String variable = owner.name + "." + field.name();
        variables.add(variable);
        boolean isImmutable = IMMUTABLE.matcher(field.descriptor()).matches()
                || api.library().immutableTypes().contains(Type.getType(field.descriptor()).getClassName());
        if (opcode == Opcodes.PUTSTATIC || !isImmutable) {
            changed.add(variable);
        }
    }
}
