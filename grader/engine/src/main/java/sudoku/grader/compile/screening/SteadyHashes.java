package sudoku.grader.compile.screening;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.runtime.child.Dice;

/**
 * Gives a student's class a {@code hashCode} if it has none, so that a {@code HashSet} of its objects has the same
 * order
 * on every run. The JVM's own hash codes depend on what its other threads happen to have done.
 */
final class SteadyHashes {
    private static final String FIELD = "$hash";

    private SteadyHashes() {
    }

    /** Adds {@code return $hash = Dice.hashFor($hash);}. A subclass inherits that. */
    static void addTo(ClassNode type) {
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        if (isInterface || !"java/lang/Object".equals(type.superName) || hasAHashCode(type)) {
            return;
        }
        type.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_TRANSIENT, FIELD, "I", null, null);
        MethodNode method = new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
        method.visitVarInsn(Opcodes.ALOAD, 0);
        method.visitInsn(Opcodes.DUP);
        method.visitFieldInsn(Opcodes.GETFIELD, type.name, FIELD, "I");
        method.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Dice.class), "hashFor", "(I)I", false);
        method.visitInsn(Opcodes.DUP_X1);
        method.visitFieldInsn(Opcodes.PUTFIELD, type.name, FIELD, "I");
        method.visitInsn(Opcodes.IRETURN);
        type.methods.add(method);
    }

    private static boolean hasAHashCode(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("hashCode") && method.desc.equals("()I"));
    }
}
