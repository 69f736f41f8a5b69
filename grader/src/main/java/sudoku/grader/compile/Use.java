package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A field or a method that some code names. Code can do nothing with a class but through its members.
 *
 * @param owner the class that it is named on, as {@code java/util/List}; it may be declared by a supertype
 */
record Use(String owner, String name, String descriptor, int line) {
    /** All that the method's code names, with lambdas and method references. */
    static List<Use> in(MethodNode method) {
        List<Use> uses = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof MethodInsnNode call) {
                uses.add(new Use(call.owner, call.name, call.desc, line));
            } else if (instruction instanceof FieldInsnNode field) {
                uses.add(new Use(field.owner, field.name, field.desc, line));
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                addConstant(dynamic.bsm, line, uses);
                for (Object argument : dynamic.bsmArgs) {
                    addConstant(argument, line, uses);
                }
            } else if (instruction instanceof LdcInsnNode load) {
                addConstant(load.cst, line, uses);
            }
        }
        return uses;
    }

    private static void addConstant(Object constant, int line, List<Use> uses) {
        if (constant instanceof Handle handle) {
            uses.add(new Use(handle.getOwner(), handle.getName(), handle.getDesc(), line));
        } else if (constant instanceof ConstantDynamic dynamic) {
            addConstant(dynamic.getBootstrapMethod(), line, uses);
        }
    }

    /** The owner as Java writes it. */
    String ownerName() {
        return Type.getObjectType(owner).getClassName();
    }
}
