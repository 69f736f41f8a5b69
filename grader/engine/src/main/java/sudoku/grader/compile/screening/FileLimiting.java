package sudoku.grader.compile.screening;

import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.cells.bytecode.CallArguments;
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
                    method.instructions.insertBefore(call, limiting(call, method));
                }
            }
        }
    }

    /** To join or compare paths opens nothing. */
    private static boolean mayOpenAFile(MethodInsnNode call) {
        if (opensItsReceiver(call)) {
            return true;
        }
        boolean isTheJdks = call.owner.startsWith("java/") || call.owner.startsWith("javax/");
        if (!isTheJdks || PLACES.contains(call.owner)) {
            return false;
        }
        for (int index = 0; index < Type.getArgumentCount(call.desc); index++) {
            if (namesAFile(call, index)) {
                return true;
            }
        }
        return false;
    }

    private static boolean opensItsReceiver(MethodInsnNode call) {
        return OPENING_ITSELF.matcher(call.owner + "." + call.name).matches();
    }

    /** Whether the argument with this index is a file, a path, or the name of a file to open. */
    private static boolean namesAFile(MethodInsnNode call, int index) {
        String type = Type.getArgumentTypes(call.desc)[index].getInternalName();
        boolean opensByName = call.name.equals("<init>") && OPENED_BY_NAME.matcher(call.owner).matches();
        return PLACES.contains(type) || opensByName && index == 0 && type.equals("java/lang/String");
    }

    /** The code that goes before the call, to pass each of its files through the limit. */
    private static InsnList limiting(MethodInsnNode call, MethodNode caller) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        InsnList atReceiver = opensItsReceiver(call) ? limit(Type.getObjectType(call.owner)) : new InsnList();
        return CallArguments.visit(call, caller, atReceiver,
                index -> namesAFile(call, index) ? limit(arguments[index]) : new InsnList());
    }

    private static InsnList limit(Type type) {
        InsnList code = new InsnList();
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Reach.class), "limit",
                Type.getMethodDescriptor(type, type)));
        return code;
    }
}
