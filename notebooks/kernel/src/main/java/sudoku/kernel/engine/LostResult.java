package sudoku.kernel.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.DigitSet;
import sudoku.cells.code.ClassNames;
import sudoku.draw.Picture;

/**
 * A call such as {@code seen.with(3);}, which does nothing since its result is dropped.
 *
 * @param where the class and the line, as JShell compiled them
 * @param type the simple name of the class whose objects never change
 */
public record LostResult(StackTraceElement where, String type, String method) {
    private static final Set<Type> UNCHANGING = Stream.of(DigitSet.class, Picture.class, String.class, BigInteger.class)
            .map(Type::getType).collect(Collectors.toSet());

    /** Whether a class of this simple name is one of those. */
    public static boolean neverChanges(String simpleName) {
        return UNCHANGING.stream().anyMatch(type -> ClassNames.simpleNameOf(type.getClassName()).equals(simpleName));
    }

    static List<LostResult> in(ClassNode type) {
        List<LostResult> found = new ArrayList<>();
        // A lambda may well call such a method only to see whether it throws.
        for (MethodNode method : type.methods.stream().filter(each -> !each.name.startsWith("lambda$")).toList()) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof MethodInsnNode call && isLost(call)) {
                    found.add(new LostResult(new StackTraceElement(type.name.replace('/', '.'), method.name, "", line),
                            ClassNames.simpleNameOf(call.owner.replace('/', '.')), call.name));
                }
            }
        }
        return found;
    }

    private static boolean isLost(MethodInsnNode call) {
        Type owner = Type.getObjectType(call.owner);
        return call.getOpcode() == Opcodes.INVOKEVIRTUAL && UNCHANGING.contains(owner)
                && Type.getReturnType(call.desc).equals(owner) && call.getNext().getOpcode() == Opcodes.POP;
    }
}
