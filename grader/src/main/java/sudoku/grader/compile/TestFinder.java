package sudoku.grader.compile;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Lists test methods from their class files. The grader's own list decides the points, not what a child says ran. */
record TestFinder(Classes classes) {
    private static final String ANY_TEST = "Lorg/junit/.*/(\\w*Test|TestFactory|TestTemplate);";
    private static final Set<String> PLAIN =
            Set.of("Lorg/junit/jupiter/api/Test;", "Lorg/junit/jupiter/api/DisplayName;");

    /** The class's tests, with those that it inherits. */
    List<Suite.Test> testsOf(ClassNode type) {
        if ((type.access & Opcodes.ACC_ABSTRACT) != 0) {
            return List.of();
        }
        return classes.lineageOf(type.name).stream().flatMap(name -> classes.named(name).stream())
                .flatMap(owner -> owner.methods.stream()).filter(TestFinder::isTest)
                .map(method -> new Suite.Test(Classes.binaryName(type) + "#" + method.name, isPlain(type)))
                .distinct().toList();
    }

    /** Whether all that JUnit would do for a test of this class is to make an instance and call the method. */
    private boolean isPlain(ClassNode type) {
        Stream<List<AnnotationNode>> annotations = Stream.of(Stream.of(type.visibleAnnotations),
                type.fields.stream().map(field -> field.visibleAnnotations),
                type.methods.stream().map(method -> method.visibleAnnotations)).flatMap(lists -> lists);
        return classes.lineageOf(type.name).equals(List.of(type.name, "java/lang/Object"))
                && annotations.flatMap(TestFinder::descriptorsOf).allMatch(PLAIN::contains)
                && type.methods.stream().filter(method -> isTest(method) || method.name.equals("<init>")).allMatch(
                        method -> method.desc.equals("()V")
                                && (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0);
    }

    private static boolean isTest(MethodNode method) {
        return descriptorsOf(method.visibleAnnotations).anyMatch(descriptor -> descriptor.matches(ANY_TEST));
    }

    private static Stream<String> descriptorsOf(List<AnnotationNode> annotations) {
        return Stream.ofNullable(annotations).flatMap(List::stream).map(annotation -> annotation.desc);
    }
}
