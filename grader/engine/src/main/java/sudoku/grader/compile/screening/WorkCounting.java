package sudoku.grader.compile.screening;

import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.cells.bytecode.BackwardJump;
import sudoku.runtime.child.WorkCounter;

/** Has a student's class count its steps: one for each call of a method or a lambda, and one at each loop's head. */
final class WorkCounting {
    private WorkCounting() {
    }

    static void addTo(ClassNode type) {
        for (MethodNode method : type.methods) {
            // What javac adds by itself, such as a bridge to a generic method, is none of the student's work.
            boolean written = (method.access & Opcodes.ACC_SYNTHETIC) == 0 || method.name.startsWith("lambda$");
            if (written && method.instructions.size() > 0) {
                for (LabelNode head : loopHeadsIn(method)) {
                    countAt(head, method.instructions);
                }
                method.instructions.insert(step());
            }
        }
    }

    private static Set<LabelNode> loopHeadsIn(MethodNode method) {
        return BackwardJump.allIn(method).stream().map(BackwardJump::head).collect(Collectors.toSet());
    }

    private static void countAt(LabelNode head, InsnList code) {
        AbstractInsnNode first = head;
        // Labels, line numbers and stack frames have no opcode.
        while (first.getOpcode() < 0) {
            first = first.getNext();
        }
        // A stack frame names an unfinished object by the label just before its NEW, so nothing may come between.
        if (first.getOpcode() == Opcodes.NEW) {
            code.insert(first, step());
        } else {
            code.insertBefore(first, step());
        }
    }

    private static MethodInsnNode step() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(WorkCounter.class), "step", "()V");
    }
}
