package sudoku.grader.compile;

import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.grader.program.StudentApi;

/** Some class files, as they describe themselves. Reading them, rather than loading them, runs none of their code. */
final class Classes {
    private final Map<String, ClassNode> byName = new TreeMap<>();

    Classes(Map<String, byte[]> classFiles) {
        for (byte[] classFile : classFiles.values()) {
            ClassNode node = new ClassNode();
            new ClassReader(classFile).accept(node, 0);
            byName.put(node.name, node);
        }
    }

    Classes(List<ClassNode> types) {
        types.forEach(type -> byName.put(type.name, type));
    }

    /** In order of name. */
    Collection<ClassNode> all() {
        return byName.values();
    }

    /** The class with this name, as {@code lab/Mine$Helper}, if it is one of these. */
    Optional<ClassNode> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The name, then those of all that it extends or implements, as far as these classes tell. */
    List<String> lineageOf(String name) {
        List<String> lineage = new ArrayList<>(List.of(name));
        for (int next = 0; next < lineage.size(); next++) {
            named(lineage.get(next)).stream()
                    .flatMap(type -> Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream()))
                    .filter(parent -> !lineage.contains(parent))
                    .toList().forEach(lineage::add);
        }
        return lineage;
    }

    /** The methods of a class, and then those that it inherits from any of these classes. */
    Stream<MethodNode> methodsOf(String name) {
        return lineageOf(name).stream().flatMap(each -> named(each).stream()).flatMap(type -> type.methods.stream());
    }

    /** Whether it is a named class that implements the interface, and is not abstract. */
    boolean implementsInFull(ClassNode type, String contract) {
        return (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null
                && lineageOf(type.name).contains(contract);
    }

    static boolean hasPlainConstructor(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
    }

    /** These classes together with the others. */
    Classes with(Classes others) {
        return new Classes(Stream.concat(all().stream(), others.all().stream()).toList());
    }

    /**
     * The classes outside these that may have the member: none if it is one of these classes' own, and otherwise the
     * class that it is named on, or those that this inherits from.
     */
    List<String> outsideOwnersOf(Use use) {
        // The JVM looks through the superclasses before any interface, so only a superclass can vouch for a member.
        for (Optional<ClassNode> own = named(use.owner()); own.isPresent(); own = named(own.get().superName)) {
            if (use.isDeclaredBy(own.get())) {
                return List.of();
            }
        }
        return lineageOf(use.owner()).stream()
                .filter(name -> named(name).isEmpty() && (name.equals(use.owner()) || mayHave(name, use.name())))
                .toList();
    }

    /** An interface is known not to have a member of this name if reflection lists none. */
    private static boolean mayHave(String outsideType, String member) {
        try {
            Class<?> type = Class.forName(outsideType.replace('/', '.'), false, Classes.class.getClassLoader());
            return !type.isInterface() || Stream.<Member>concat(Stream.of(type.getMethods()),
                    Stream.of(type.getFields())).anyMatch(each -> each.getName().equals(member));
        } catch (ClassNotFoundException | LinkageError e) {
            return true;
        }
    }

    /** Students call packages of their own csp too, so its names are taken only where an assignment opens it. */
    static boolean isTheKitsOrTheJdks(String binaryName, StudentApi api) {
        return binaryName.contains(".")
                && (!binaryName.startsWith("csp.") || api.opened().stream().anyMatch(name -> name.startsWith("csp")))
                && ClassLoader.getSystemResource(binaryName.replace('.', '/') + ".class") != null;
    }

    static String binaryName(ClassNode type) {
        return type.name.replace('/', '.');
    }
}
