package sudoku.grader.compile.screening;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.Remapper;

/**
 * The classes that a notebook may be compiled against, but that the child does not have: those of the kernel and of its
 * tables. As a remapper it changes no name, and only notes which of them some classes mention.
 */
final class AbsentTypes extends Remapper {
    private static final Pattern NAME =
            Pattern.compile("(?:sudoku/kernel(?!/exercise/|/lessons/)|tech/tablesaw)/[^;]+");
    private static final Pattern IN_A_DESCRIPTOR = Pattern.compile("L" + NAME.pattern() + ";");

    private final Set<String> mentioned = new HashSet<>();

    AbsentTypes() {
        super(Opcodes.ASM9);
    }

    static boolean include(String internalName) {
        return NAME.matcher(internalName).matches();
    }

    /** The descriptor with {@code Object} for each of them. */
    static String erasedFrom(String descriptor) {
        return IN_A_DESCRIPTOR.matcher(descriptor).replaceAll("Ljava/lang/Object;");
    }

    @Override
    public String map(String internalName) {
        if (include(internalName)) {
            mentioned.add(internalName);
        }
        return internalName;
    }

    /** An empty interface for each that was mentioned, by binary name, since the JVM's verifier may ask for it. */
    Map<String, byte[]> emptyInterfaces() {
        Map<String, byte[]> classFiles = new HashMap<>();
        for (String name : mentioned) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT, name, null,
                    "java/lang/Object", null);
            classFiles.put(name.replace('/', '.'), writer.toByteArray());
        }
        return classFiles;
    }
}
