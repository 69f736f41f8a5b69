package sudoku.grader.compile.classes;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A field or a method that some code names. Code can do nothing with a class but through its members.
 *
 * @param owner the class that it is named on, as {@code java/util/List}; it may be declared by a supertype
 */
public record Use(String owner, String name, String descriptor) {
    /** All that the method's code names, with lambdas and method references. */
    public static List<Use> in(MethodNode method) {
        List<Use> uses = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            uses.addAll(by(instruction));
        }
        return uses;
    }

    /** What one instruction names. */
    public static List<Use> by(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return List.of(new Use(call.owner, call.name, call.desc));
        } else if (instruction instanceof FieldInsnNode field) {
            return List.of(new Use(field.owner, field.name, field.desc));
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            List<Use> uses = new ArrayList<>(List.of(of(dynamic.bsm)));
            for (Object argument : dynamic.bsmArgs) {
                uses.addAll(byConstant(argument));
            }
            return uses;
        } else if (instruction instanceof LdcInsnNode load) {
            return byConstant(load.cst);
        }
        return List.of();
    }

    /** What a method reference or a lambda names. */
    public static Use of(Handle handle) {
        return new Use(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    /** The same member, named on another class. */
    public Use on(String otherOwner) {
        return new Use(otherOwner, name, descriptor);
    }

    /** The owner as Java writes it. */
    public String ownerName() {
        return Type.getObjectType(owner).getClassName();
    }

    /** Whether the method has this name and these types. */
    public boolean names(MethodNode method) {
        return method.name.equals(name) && method.desc.equals(descriptor);
    }

    /** Whether the class itself has the member, and does not just inherit it. */
    public boolean isDeclaredBy(ClassNode type) {
        return type.methods.stream().anyMatch(this::names)
                || type.fields.stream().anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor));
    }

    private static List<Use> byConstant(Object constant) {
        if (constant instanceof ConstantDynamic computed) {
            return List.of(of(computed.getBootstrapMethod()));
        }
        return constant instanceof Handle handle ? List.of(of(handle)) : List.of();
    }
}
