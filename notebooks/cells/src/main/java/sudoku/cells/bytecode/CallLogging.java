package sudoku.cells.bytecode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import sudoku.runtime.child.CallLog;
import sudoku.runtime.child.Job;

/**
 * Has a notebook's class write to the {@link CallLog}. The kit's classes cannot be changed, so their methods are noted
 * by the caller. The notebook's methods note themselves. A changed class's writer must compute the sizes of its stacks.
 */
public final class CallLogging {
    private static final String LOG = Type.getInternalName(CallLog.class);

    private CallLogging() {
    }

    /** Has the class note its calls of the kit, and its use of the notebook's variables. */
    public static void addTo(ClassNode type) {
        MethodReferences.spellOutIn(type, CallLogging::isKits);
        for (MethodNode method : type.methods) {
            // A check's own lambdas may read what the library has worked out for them.
            boolean isPartOfAStatement = method.name.startsWith("lambda$" + Job.STATEMENT_METHOD);
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && !call.owner.matches("java/.*|\\[.*")) {
                    method.instructions.insertBefore(call, noting(call, method.maxLocals));
                } else if (instruction instanceof FieldInsnNode field && isObjectVariable(field)) {
                    if (field.getOpcode() == Opcodes.GETSTATIC && !isPartOfAStatement) {
                        method.instructions.insertBefore(field, telling("noteReading", field.owner, field.name));
                    } else if (field.getOpcode() == Opcodes.PUTSTATIC && field.owner.equals(type.name)
                            && method.name.equals(Job.STATEMENT_METHOD)) {
                        logTheFirstValue(field, method);
                    }
                }
            }
        }
    }

    /** Has a method of the notebook note each time that it is called. */
    public static void addTo(ClassNode type, MethodNode method) {
        boolean isDeclared = (method.access & Opcodes.ACC_SYNTHETIC) == 0 && !method.name.equals(Job.STATEMENT_METHOD);
        int line = firstLineOf(method);
        if (isDeclared && method.instructions.size() > 0) {
            method.instructions.insert(telling("note", type.name, method.name + "#" + Math.max(1, line)));
        }
    }

    /** The line at which a method's code starts; 0 if it has none. */
    public static int firstLineOf(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    private static boolean isKits(String internalName) {
        return CallLog.isKits(internalName.replace('/', '.'));
    }

    /** JShell keeps each expression's value too, as $1 and so on. Logging those would slow what a lesson times. */
    private static boolean isObjectVariable(FieldInsnNode field) {
        return field.owner.contains("$JShell$") && !field.name.startsWith("$")
                && Type.getType(field.desc).getSort() >= Type.ARRAY;
    }

    private static void logTheFirstValue(FieldInsnNode assignment, MethodNode declaration) {
        InsnList opening = new InsnList();
        opening.add(new MethodInsnNode(Opcodes.INVOKESTATIC, LOG, "open", "()L" + LOG + ";"));
        opening.add(new InsnNode(Opcodes.POP));
        declaration.instructions.insert(opening);
        declaration.instructions.insertBefore(assignment, telling("closeFor", assignment.owner, assignment.name));
    }

    private static InsnList telling(String logMethod, String owner, String member) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(owner.replace('/', '.') + "#" + member));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, LOG, logMethod, "(Ljava/lang/String;)V"));
        return code;
    }

    /** The receiver lies under the arguments, so those wait in spare local variables while it is noted. */
    private static InsnList noting(MethodInsnNode call, int firstSpare) {
        InsnList code = new InsnList();
        boolean isVirtual = call.getOpcode() == Opcodes.INVOKEINTERFACE || call.getOpcode() == Opcodes.INVOKEVIRTUAL;
        boolean isFinal = kitsClass(call.owner).filter(owner -> Modifier.isFinal(owner.getModifiers())).isPresent();
        boolean needsTheReceiver = isVirtual && !isFinal;
        if (needsTheReceiver) {
            code.add(notingTheTopObject(call.name));
        } else if (isKits(call.owner)) {
            code.add(telling("note", call.owner, call.name));
        }
        Type[] arguments = Type.getArgumentTypes(call.desc);
        boolean handsOver = isKits(call.owner) && Stream.of(arguments).anyMatch(each -> !callbacksOf(each).isEmpty());
        if (!needsTheReceiver && !handsOver) {
            return code;
        }
        int spare = firstSpare;
        for (Type argument : arguments) {
            code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), spare));
            code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), spare));
            if (handsOver) {
                callbacksOf(argument).forEach(callback -> code.add(notingTheTopObject(callback)));
            }
            spare += argument.getSize();
        }
        return code;
    }

    private static InsnList notingTheTopObject(String method) {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new LdcInsnNode(method));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, LOG, "note", "(Ljava/lang/Object;Ljava/lang/String;)V"));
        return code;
    }

    /** The methods that the kit will call on an argument of this type. Handing it a solver is calling the solver. */
    private static List<String> callbacksOf(Type parameter) {
        Optional<Class<?>> type = kitsClass(parameter.getInternalName());
        if (type.isEmpty() || !type.get().isInterface()) {
            return List.of();
        }
        return Stream.of(type.get().getMethods()).filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getName).sorted().toList();
    }

    private static Optional<Class<?>> kitsClass(String internalName) {
        if (!isKits(internalName)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Class.forName(internalName.replace('/', '.'), false, CallLog.class.getClassLoader()));
        } catch (ClassNotFoundException providedByAnInstructor) {
            return Optional.empty();
        }
    }
}
