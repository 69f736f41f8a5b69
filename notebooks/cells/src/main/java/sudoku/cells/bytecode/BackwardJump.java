package sudoku.cells.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * A jump to an earlier instruction, which is all that is left of a loop in bytecode. A switch can be one too, since
 * javac sends a {@code break} at the end of a loop's body straight to its head.
 *
 * @param instruction the jump or the switch
 * @param head where the loop starts
 */
public record BackwardJump(AbstractInsnNode instruction, LabelNode head) {
    /** Those of a method, in order. */
    public static List<BackwardJump> allIn(MethodNode method) {
        List<BackwardJump> jumps = new ArrayList<>();
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            }
            for (LabelNode target : targetsOf(instruction)) {
                if (passed.contains(target)) {
                    jumps.add(new BackwardJump(instruction, target));
                }
            }
        }
        return jumps;
    }

    private static Set<LabelNode> targetsOf(AbstractInsnNode instruction) {
        Set<LabelNode> targets = new LinkedHashSet<>();
        if (instruction instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            targets.addAll(table.labels);
            targets.add(table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            targets.addAll(lookup.labels);
            targets.add(lookup.dflt);
        }
        return targets;
    }
}
