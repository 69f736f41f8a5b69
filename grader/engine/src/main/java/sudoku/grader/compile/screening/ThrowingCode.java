package sudoku.grader.compile.screening;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import sudoku.grader.program.Remark;
import sudoku.runtime.child.StandIns;

/** Bytecode that throws an error with a sentence for the student, by calling one of the {@link StandIns}. */
public final class ThrowingCode {
    private ThrowingCode() {
    }

    /** Code that reports a compile error, with a stack trace that points at its line. */
    public static InsnList reporting(Remark error) {
        InsnList code = atLine((int) error.line());
        code.add(callOfStandIn("unresolved", error.text()));
        return code;
    }

    /** The whole body of a method that only reports a compile error. */
    public static InsnList bodyReporting(Remark error) {
        return asBody(reporting(error));
    }

    /** Code that refuses a forbidden call. */
    static InsnList refusing(String explanation) {
        return callOfStandIn("refuse", explanation);
    }

    /** The whole body of a method that only refuses. */
    static InsnList bodyRefusing(String explanation, int line) {
        InsnList code = atLine(line);
        code.add(refusing(explanation));
        return asBody(code);
    }

    private static InsnList atLine(int line) {
        InsnList code = new InsnList();
        LabelNode start = new LabelNode();
        code.add(start);
        code.add(new LineNumberNode(line, start));
        return code;
    }

    /** The JVM's verifier cannot know that the call throws, and wants the method to end properly. */
    private static InsnList asBody(InsnList code) {
        code.add(new InsnNode(Opcodes.ACONST_NULL));
        code.add(new InsnNode(Opcodes.ATHROW));
        return code;
    }

    private static InsnList callOfStandIn(String name, String sentence) {
        String owner = Type.getInternalName(StandIns.class);
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(sentence));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, "(Ljava/lang/String;)V"));
        return call;
    }
}
