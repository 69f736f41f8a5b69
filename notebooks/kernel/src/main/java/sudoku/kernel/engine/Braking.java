package sudoku.kernel.engine;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.cells.bytecode.BackwardJump;

/** Fits a student's class with the {@link Brake}. */
public final class Braking {
    private static final String BRAKE = Type.getInternalName(Brake.class);
    private static final Pattern EXITS = Pattern.compile("java/lang/(System\\.exit|Runtime\\.(exit|halt))");

    private Braking() {
    }

    /** Puts a check at the start of each method and before each jump backwards, and turns each exit into a throw. */
    public static void addTo(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (BackwardJump jump : BackwardJump.allIn(method)) {
                method.instructions.insertBefore(jump.instruction(), checkAtTheHeadOf(jump));
            }
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && isExit(call.owner, call.name)) {
                    method.instructions.set(call,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, BRAKE, "exit", exitFor(call.owner)));
                } else if (instruction instanceof InvokeDynamicInsnNode reference) {
                    Arrays.setAll(reference.bsmArgs, index -> withoutExit(reference.bsmArgs[index]));
                }
            }
            if (method.instructions.size() > 0) {
                method.instructions.insert(check());
            }
        }
    }

    /** A loop that is stopped should show its first line, and not its closing brace. */
    private static InsnList checkAtTheHeadOf(BackwardJump jump) {
        InsnList code = new InsnList();
        AbstractInsnNode head = jump.head().getNext();
        while (head != null && !(head instanceof LineNumberNode)) {
            head = head.getPrevious();
        }
        if (head != null && jump.instruction().getOpcode() == Opcodes.GOTO) {
            LabelNode here = new LabelNode();
            code.add(here);
            code.add(new LineNumberNode(((LineNumberNode) head).line, here));
        }
        code.add(check());
        return code;
    }

    private static Object withoutExit(Object constant) {
        return constant instanceof Handle target && isExit(target.getOwner(), target.getName())
                ? new Handle(Opcodes.H_INVOKESTATIC, BRAKE, "exit", exitFor(target.getOwner()), false) : constant;
    }

    private static boolean isExit(String owner, String name) {
        return EXITS.matcher(owner + "." + name).matches();
    }

    private static String exitFor(String owner) {
        return owner.endsWith("Runtime") ? "(Ljava/lang/Runtime;I)V" : "(I)V";
    }

    private static MethodInsnNode check() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, BRAKE, "check", "()V");
    }
}
