package sudoku.grader.compile.classes;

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

/**
 * Some class files, as they describe themselves. Reading them, rather than loading them, runs none of their code. A
 * name here is the JVM's, as in {@code lab/Mine$Helper}, unless it is called a binary name.
 */
public final class Classes {
    private final Map<String, ClassNode> byName = new TreeMap<>();

    /** These classes. Of two with one name, the later counts. */
    public Classes(List<ClassNode> types) {
        for (ClassNode type : types) {
            byName.put(type.name, type);
        }
    }

    /** Reads class files. */
    public static Classes read(Map<String, byte[]> classFiles) {
        List<ClassNode> types = new ArrayList<>();
        for (byte[] classFile : classFiles.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(classFile).accept(type, 0);
            types.add(type);
        }
        return new Classes(types);
    }

    /** All of them, in order of name. */
    public Collection<ClassNode> all() {
        return byName.values();
    }

    /** The class with this name, if it is one of these. */
    public Optional<ClassNode> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Those that have these names, in the same order. */
    public List<ClassNode> named(Collection<String> names) {
        return names.stream().filter(byName::containsKey).map(byName::get).toList();
    }

    /** These classes together with the others. */
    public Classes with(Classes others) {
        List<ClassNode> both = new ArrayList<>(all());
        both.addAll(others.all());
        return new Classes(both);
    }

    /** The name, then those of all that it extends or implements, as far as these classes tell. */
    public List<String> lineageOf(String name) {
        List<String> lineage = new ArrayList<>(List.of(name));
        for (int next = 0; next < lineage.size(); next++) {
            for (String parent : parentsOf(lineage.get(next))) {
                if (!lineage.contains(parent)) {
                    lineage.add(parent);
                }
            }
        }
        return lineage;
    }

    /** The methods of a class, and then those that it inherits from any of these classes. */
    public List<MethodNode> methodsOf(String name) {
        List<MethodNode> methods = new ArrayList<>();
        for (ClassNode type : named(lineageOf(name))) {
            methods.addAll(type.methods);
        }
        return methods;
    }

    /** Whether it implements the interface, and is neither abstract nor declared within a method. */
    public boolean implementsInFull(ClassNode type, String contract) {
        return (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.outerClass == null
                && lineageOf(type.name).contains(contract);
    }

    /**
     * The classes outside these that may have the member: none if it is one of these classes' own, and otherwise the
     * class that it is named on, or those that this inherits from.
     */
    public List<String> outsideOwnersOf(Use use) {
        // The JVM looks through the superclasses before any interface, so only a superclass can vouch for a member.
        for (Optional<ClassNode> own = named(use.owner()); own.isPresent(); own = named(own.get().superName)) {
            if (use.isDeclaredBy(own.get())) {
                return List.of();
            }
        }
        return lineageOf(use.owner()).stream().filter(name -> !byName.containsKey(name))
                .filter(name -> name.equals(use.owner()) || mayHave(name, use.name())).toList();
    }

    /** Whether the class has a constructor that takes nothing. */
    public static boolean hasPlainConstructor(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
    }

    /** Whether the kit or the JDK has a class of this binary name. */
    public static boolean isTheKitsOrTheJdks(String binaryName, StudentApi api) {
        // Students call packages of their own csp too, so its names are taken only where an assignment opens it.
        if (binaryName.startsWith("csp.") && api.opened().stream().noneMatch(name -> name.startsWith("csp"))) {
            return false;
        }
        String file = binaryName.replace('.', '/') + ".class";
        return binaryName.contains(".") && ClassLoader.getSystemResource(file) != null;
    }

    /** The class's name, as in {@code lab.Mine$Helper}. */
    public static String binaryName(ClassNode type) {
        return type.name.replace('/', '.');
    }

    private List<String> parentsOf(String name) {
        ClassNode type = byName.get(name);
        if (type == null || type.superName == null) {
            return List.of();
        }
        List<String> parents = new ArrayList<>(List.of(type.superName));
        parents.addAll(type.interfaces);
        return parents;
    }

    /** An interface is known not to have a member of this name if reflection lists none. */
    private static boolean mayHave(String outsideType, String member) {
        try {
            Class<?> type = Class.forName(outsideType.replace('/', '.'), false, Classes.class.getClassLoader());
            return !type.isInterface()
                    || Stream.of(type.getMethods()).anyMatch(method -> method.getName().equals(member))
                    || Stream.of(type.getFields()).anyMatch(field -> field.getName().equals(member));
        } catch (ClassNotFoundException | LinkageError e) {
            return true;
        }
    }
}
