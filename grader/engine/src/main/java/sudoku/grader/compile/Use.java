package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
record Use(String owner, String name, String descriptor, int line) {
    /** All that the method's code names, with lambdas and method references. */
    static List<Use> in(MethodNode method) {
        List<Use> uses = new ArrayList<>();
        method.instructions.forEach(instruction -> uses.addAll(by(instruction, 0)));
        return uses;
    }

    /** What one instruction names. */
    static List<Use> by(AbstractInsnNode instruction, int line) {
        if (instruction instanceof MethodInsnNode call) {
            return List.of(new Use(call.owner, call.name, call.desc, line));
        } else if (instruction instanceof FieldInsnNode field) {
            return List.of(new Use(field.owner, field.name, field.desc, line));
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return among(Stream.concat(Stream.of(dynamic.bsm), Stream.of(dynamic.bsmArgs)), line);
        }
        return instruction instanceof LdcInsnNode load ? among(Stream.of(load.cst), line) : List.of();
    }

    static Use of(Handle handle, int line) {
        return new Use(handle.getOwner(), handle.getName(), handle.getDesc(), line);
    }

    private static List<Use> among(Stream<Object> constants, int line) {
        return constants.map(each -> each instanceof ConstantDynamic made ? made.getBootstrapMethod() : each)
                .filter(Handle.class::isInstance).map(handle -> of((Handle) handle, line)).toList();
    }

    /** The owner as Java writes it. */
    String ownerName() {
        return Type.getObjectType(owner).getClassName();
    }

    boolean names(MethodNode method) {
        return method.name.equals(name) && method.desc.equals(descriptor);
    }

    /** Whether the class itself has the member, and does not just inherit it. */
    boolean isDeclaredBy(ClassNode type) {
        return type.methods.stream().anyMatch(this::names)
                || type.fields.stream().anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor));
    }
}
