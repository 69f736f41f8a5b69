package sudoku.cells.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

class BackwardJumpTest {
    @Test
    void aJumpOrASwitchIsALoopOnlyIfItLeadsBack() {
        LabelNode head = new LabelNode();
        LabelNode end = new LabelNode();
        List<AbstractInsnNode> backwards = List.of(new JumpInsnNode(Opcodes.GOTO, head),
                new TableSwitchInsnNode(0, 1, end, head, head),
                new LookupSwitchInsnNode(head, new int[] {7}, new LabelNode[] {end}));
        MethodNode method = new MethodNode();
        method.instructions.add(head);
        method.instructions.add(new JumpInsnNode(Opcodes.IFEQ, end));
        backwards.forEach(method.instructions::add);
        method.instructions.add(end);

        List<BackwardJump> jumps = BackwardJump.allIn(method);

        assertThat(jumps).extracting(BackwardJump::instruction).containsExactlyElementsOf(backwards);
        assertThat(jumps).extracting(BackwardJump::head).containsOnly(head);
    }
}
