package sudoku.grader.compile;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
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
                loopHeadsIn(method).forEach(head -> countAt(head, method.instructions));
                method.instructions.insert(step());
            }
        }
    }

    /** A loop is a jump backwards. */
    private static Set<LabelNode> loopHeadsIn(MethodNode method) {
        Set<LabelNode> passed = new HashSet<>();
        Set<LabelNode> heads = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            }
            targetsOf(instruction).filter(passed::contains).forEach(heads::add);
        }
        return heads;
    }

    private static Stream<LabelNode> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return Stream.concat(table.labels.stream(), Stream.of(table.dflt));
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt));
        }
        return instruction instanceof JumpInsnNode jump ? Stream.of(jump.label) : Stream.of();
    }

    private static void countAt(LabelNode head, InsnList code) {
        AbstractInsnNode first = head;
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
