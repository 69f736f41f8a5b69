package sudoku.cells.bytecode;

import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Lets added code look at the receiver and the arguments of a call, which lie one above another on the stack. */
public final class CallArguments {
    private CallArguments() {
    }

    /**
     * The code to put before a call. It moves the arguments to spare local variables, and then brings them back one
     * by one, so that each value in turn is on top of the stack.
     *
     * @param caller the method that makes the call
     * @param atReceiver what to run while the receiver is on top
     * @param atArgument what to run while the argument with this index is on top
     */
    public static InsnList visit(MethodInsnNode call, MethodNode caller, InsnList atReceiver,
            IntFunction<InsnList> atArgument) {
        InsnList code = new InsnList();
        code.add(atReceiver);
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int spare = caller.maxLocals;
        for (int index = 0; index < arguments.length; index++) {
            // The last argument comes off the stack first, so each store goes in front of the earlier ones.
            code.insert(new VarInsnNode(arguments[index].getOpcode(Opcodes.ISTORE), spare));
            code.add(new VarInsnNode(arguments[index].getOpcode(Opcodes.ILOAD), spare));
            code.add(atArgument.apply(index));
            spare += arguments[index].getSize();
        }
        return code;
    }
}
