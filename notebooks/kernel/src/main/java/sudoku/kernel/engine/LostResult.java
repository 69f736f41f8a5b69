package sudoku.kernel.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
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
    private static final List<Class<?>> UNCHANGING =
            List.of(DigitSet.class, Picture.class, String.class, BigInteger.class);

    /** Whether the class of this simple name is one whose methods return a new object, and never change their own. */
    public static boolean neverChanges(String simpleName) {
        return UNCHANGING.stream().anyMatch(type -> type.getSimpleName().equals(simpleName));
    }

    static List<LostResult> in(ClassNode type) {
        List<LostResult> found = new ArrayList<>();
        for (MethodNode method : type.methods) {
            // A lambda may well call such a method only to see whether it throws.
            if (!method.name.startsWith("lambda$")) {
                found.addAll(in(type, method));
            }
        }
        return found;
    }

    private static List<LostResult> in(ClassNode type, MethodNode method) {
        String className = Type.getObjectType(type.name).getClassName();
        List<LostResult> found = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call && makesAChangedCopy(call) && isDropped(call)) {
                StackTraceElement where = new StackTraceElement(className, method.name, null, line);
                String owner = Type.getObjectType(call.owner).getClassName();
                found.add(new LostResult(where, ClassNames.simpleNameOf(owner), call.name));
            }
        }
        return found;
    }

    private static boolean makesAChangedCopy(MethodInsnNode call) {
        Type owner = Type.getObjectType(call.owner);
        return call.getOpcode() == Opcodes.INVOKEVIRTUAL
                && UNCHANGING.stream().map(Type::getType).anyMatch(owner::equals)
                && Type.getReturnType(call.desc).equals(owner);
    }

    private static boolean isDropped(MethodInsnNode call) {
        return call.getNext().getOpcode() == Opcodes.POP;
    }
}
