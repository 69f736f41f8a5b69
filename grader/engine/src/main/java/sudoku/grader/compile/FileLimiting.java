package sudoku.grader.compile;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import sudoku.runtime.child.Reach;

/**
 * Keeps an instructor's class to the files within {@link Reach}. Such a class is trusted, but it may well open
 * whichever file a student's code names.
 */
final class FileLimiting {
    private static final Set<String> PLACES = Set.of("java/io/File", "java/nio/file/Path");
    /** The classes that open a file when they are made with its name. */
    private static final Pattern OPENED_BY_NAME = Pattern.compile("java/(io/(File(Reader|Writer|\\w+putStream)"
            + "|RandomAccessFile|Print(Writer|Stream))|util/(Formatter|zip/ZipFile|jar/JarFile))");
    /** The methods that open or change what their own object names. */
    private static final Pattern OPENING_ITSELF = Pattern.compile(
            "java/(io/File\\.(list|delete|createNewFile|mkdir|renameTo)\\w*|net/URL\\.(open\\w+|getContent))");

    private FileLimiting() {
    }

    /** Changes the class. Its writer must compute the sizes of its stacks. */
    static void addTo(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && mayOpenAFile(call)) {
                    method.instructions.insertBefore(call, limiting(call, method.maxLocals));
                }
            }
        }
    }

    /** To join or compare paths opens nothing. */
    private static boolean mayOpenAFile(MethodInsnNode call) {
        if (OPENING_ITSELF.matcher(call.owner + "." + call.name).matches()) {
            return true;
        }
        return call.owner.matches("javax?/.*") && !PLACES.contains(call.owner)
                && IntStream.range(0, Type.getArgumentCount(call.desc)).anyMatch(index -> namesAFile(call, index));
    }

    private static boolean namesAFile(MethodInsnNode call, int index) {
        String type = Type.getArgumentTypes(call.desc)[index].getInternalName();
        return PLACES.contains(type) || index == 0 && type.equals("java/lang/String") && call.name.equals("<init>")
                && OPENED_BY_NAME.matcher(call.owner).matches();
    }

    /** The arguments wait in spare local variables, so that each in turn comes to the top of the stack. */
    private static InsnList limiting(MethodInsnNode call, int firstSpare) {
        InsnList code = new InsnList();
        if (OPENING_ITSELF.matcher(call.owner + "." + call.name).matches()) {
            code.add(limit(Type.getObjectType(call.owner)));
        }
        Type[] arguments = Type.getArgumentTypes(call.desc);
        int spare = firstSpare;
        for (int index = 0; index < arguments.length; index++) {
            code.insert(new VarInsnNode(arguments[index].getOpcode(Opcodes.ISTORE), spare));
            code.add(new VarInsnNode(arguments[index].getOpcode(Opcodes.ILOAD), spare));
            if (namesAFile(call, index)) {
                code.add(limit(arguments[index]));
            }
            spare += arguments[index].getSize();
        }
        return code;
    }

    private static MethodInsnNode limit(Type type) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Reach.class), "limit",
                Type.getMethodDescriptor(type, type));
    }
}
