package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.MethodRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.Idea;
import sudoku.Uses;

/**
 * What a class file says of itself. Reading it, rather than loading it, runs none of the student's code.
 *
 * @param name its binary name, such as {@code lab.Mine$Helper}
 * @param supertypes the class that it extends and the interfaces that it implements
 * @param concrete whether it is a named class that is neither abstract nor an interface
 * @param references the classes that its code uses
 */
record CompiledClass(String name, String sourceFile, List<String> supertypes, boolean concrete,
        boolean hasPlainConstructor, Set<Idea> claim, List<Reference> references) {

    /** A use of a class, at a line of the source. */
    record Reference(String className, int line) { }

    static CompiledClass read(byte[] classFile) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, ClassReader.SKIP_FRAMES);
        List<String> supertypes = Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                .map(CompiledClass::binaryName)
                .toList();
        boolean concrete = (node.access & Opcodes.ACC_ABSTRACT) == 0 && node.outerClass == null;
        boolean plainConstructor = node.methods.stream()
                .anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
        return new CompiledClass(binaryName(node.name), node.sourceFile, supertypes, concrete, plainConstructor,
                claimOf(node), node.methods.stream().flatMap(method -> referencesOf(method).stream()).toList());
    }

    boolean uses(CompiledClass other) {
        return supertypes.contains(other.name)
                || references.stream().anyMatch(reference -> reference.className().equals(other.name));
    }

    private static Set<Idea> claimOf(ClassNode node) {
        Set<Idea> claim = EnumSet.noneOf(Idea.class);
        List<AnnotationNode> annotations = node.visibleAnnotations == null ? List.of() : node.visibleAnnotations;
        for (AnnotationNode annotation : annotations) {
            // ASM lists an annotation as name, value; and an enum constant as type, name.
            if (annotation.desc.equals(Type.getDescriptor(Uses.class)) && annotation.values != null
                    && annotation.values.get(1) instanceof List<?> constants) {
                Arrays.stream(Idea.values())
                        .filter(idea -> constants.stream().anyMatch(
                                constant -> constant instanceof String[] parts && parts[1].equals(idea.name())))
                        .forEach(claim::add);
            }
        }
        return claim;
    }

    private static List<Reference> referencesOf(MethodNode method) {
        ReferenceCollector collector = new ReferenceCollector();
        method.accept(new MethodRemapper(collector.lineTracker(), collector));
        return collector.references;
    }

    private static String binaryName(String internalName) {
        return internalName.replace('/', '.');
    }

    /** A remapper is shown every class name in a method's code, however it occurs. This one only notes them down. */
    private static final class ReferenceCollector extends Remapper {
        private final List<Reference> references = new ArrayList<>();
        private int line;

        ReferenceCollector() {
            super(Opcodes.ASM9);
        }

        @Override
        public String map(String internalName) {
            references.add(new Reference(binaryName(internalName), line));
            return internalName;
        }

        MethodVisitor lineTracker() {
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitLineNumber(int number, Label start) {
                    line = number;
                }
            };
        }
    }
}
