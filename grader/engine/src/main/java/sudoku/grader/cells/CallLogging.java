package sudoku.grader.cells;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import sudoku.grader.child.CallLog;

/** Has a student's class write its calls of the library to the {@link CallLog}. */
public final class CallLogging {
    private static final Pattern LIBRARY = Pattern.compile("(csp/|sudoku/(?!kernel/|grader/)).*");
    private static final String LOG = Type.getInternalName(CallLog.class);

    private CallLogging() {
    }

    /** Changes the class. Its writer must compute the sizes of its stacks. */
    public static void addTo(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && LIBRARY.matcher(call.owner).matches()) {
                    method.instructions.insertBefore(call, call.getOpcode() == Opcodes.INVOKEINTERFACE
                            ? notingTheReceiver(call, method.maxLocals) : noting(call.owner, call.name));
                } else if (instruction instanceof InvokeDynamicInsnNode reference) {
                    Stream.of(reference.bsmArgs).filter(Handle.class::isInstance).map(Handle.class::cast)
                            .filter(target -> LIBRARY.matcher(target.getOwner()).matches()).forEach(target ->
                                    method.instructions.insertBefore(reference,
                                            noting(target.getOwner(), target.getName())));
                }
            }
        }
    }

    private static InsnList noting(String owner, String name) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(owner.replace('/', '.') + "#" + name));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, LOG, "note", "(Ljava/lang/String;)V"));
        return code;
    }

    /** The receiver lies under the arguments, so those wait in spare local variables. */
    private static InsnList notingTheReceiver(MethodInsnNode call, int firstSpare) {
        InsnList code = new InsnList();
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new LdcInsnNode(call.name));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, LOG, "note", "(Ljava/lang/Object;Ljava/lang/String;)V"));
        int spare = firstSpare;
        for (Type argument : Type.getArgumentTypes(call.desc)) {
            code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), spare));
            code.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), spare));
            spare += argument.getSize();
        }
        return code;
    }
}
