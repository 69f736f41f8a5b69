package sudoku.grader.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.spi.SPIResolutionException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sudoku.cells.bytecode.CallLogging;
import sudoku.cells.shell.Wrapper;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * JShell's classes, made like those of Java files. A class of the notebook gets its own name, by which an instructor's
 * tests know it, and each line number becomes that in the notebook's text.
 */
final class NotebookClasses {
    private static final String PACKAGE = "REPL/";

    private final RunAll run;
    /** The full name that JShell gave each class of the notebook that is still in force, and its own name. */
    private final Map<String, String> ownNames = new HashMap<>();
    private final Map<String, Wrapper> wrappers = new HashMap<>();
    private final Map<MethodNode, String> sources = new HashMap<>();
    private final Classes classes;

    NotebookClasses(RunAll run, Map<String, byte[]> classFiles, CompileRequest request) {
        this.run = run;
        run.current().stream().filter(each -> each.snippet() instanceof TypeDeclSnippet).forEach(type -> ownNames.put(
                run.wrapperOf(type).replace('.', '/') + "$" + type.name().orElseThrow(), type.name().orElseThrow()));
        run.wrappers().forEach((name, wrapper) -> wrappers.put(nameFor(name), wrapper));
        Remapper names = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return nameFor(name.replace('/', '.')).replace('.', '/');
            }
        };
        List<ClassNode> types = new ArrayList<>();
        for (byte[] classFile : classFiles.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(classFile).accept(new ClassRemapper(type, names), 0);
            type.innerClasses.removeIf(inner -> ownNames.containsValue(inner.name));
            type.sourceFile = request.sources().get(0).name();
            renumber(type);
            types.add(type);
        }
        classes = new Classes(types).with(new Classes(request.api().provided().classFiles()));
    }

    Classes classes() {
        return classes;
    }

    /** The new binary name of one of JShell's classes; or of any other, the same. */
    String nameFor(String binaryName) {
        String name = binaryName.replace('.', '/');
        if (!name.startsWith(PACKAGE)) {
            return binaryName;
        }
        return ownNames.entrySet().stream()
                .filter(type -> name.equals(type.getKey()) || name.startsWith(type.getKey() + "$"))
                .map(type -> type.getValue() + name.substring(type.getKey().length()))
                .findFirst().orElse(withoutPackage(name));
    }

    /** The new name of a class that JShell has put around a statement. */
    static String withoutPackage(String binaryName) {
        return binaryName.substring(PACKAGE.length());
    }

    /** The snippets that a class was made from. */
    List<CellSnippet> snippetsOf(ClassNode type) {
        return wrapperAround(type).map(run::snippetsIn).orElse(List.of());
    }

    /** The source of the declaration that a method is, or is in; none for a method of JShell's own. */
    Optional<String> sourceOf(MethodNode method) {
        return Optional.ofNullable(sources.get(method));
    }

    /** The classes that a snippet in force declares, with those within them. */
    List<ClassNode> typesOf(CellSnippet declaration) {
        String name = declaration.name().orElse("");
        return classes.all().stream().filter(type -> type.name.equals(name) || type.name.startsWith(name + "$"))
                .filter(type -> declaration.snippet() instanceof TypeDeclSnippet).toList();
    }

    private Optional<Wrapper> wrapperAround(ClassNode type) {
        return Optional.ofNullable(wrappers.get(type.nestHostClass == null ? type.name : type.nestHostClass));
    }

    private void renumber(ClassNode type) {
        Optional<Wrapper> wrapper = wrapperAround(type);
        for (MethodNode method : type.methods) {
            wrapper.flatMap(around -> around.spotOf(CallLogging.firstLineOf(method)))
                    .ifPresent(spot -> sources.put(method, spot.snippet().source()));
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    number.line = wrapper.flatMap(around -> around.spotOf(number.line)).map(run::lineOf).orElse(0);
                } else if (instruction instanceof TypeInsnNode made
                        && made.desc.equals(Type.getInternalName(SPIResolutionException.class))) {
                    explain(method, made, snippetsOf(type));
                }
            }
        }
    }

    /** A method that names something undeclared is compiled to a mere throw, which now carries the error. */
    private void explain(MethodNode method, AbstractInsnNode start, List<CellSnippet> snippets) {
        Remark error = snippets.stream().flatMap(each -> run.errorOf(each).stream()).map(Rejection::remark).findFirst()
                .orElse(new Remark("This names something that has not been declared."));
        InsnList call = new InsnList();
        LabelNode label = new LabelNode();
        call.add(label);
        call.add(new LineNumberNode((int) error.line(), label));
        call.add(Screening.callOfStandIn("unresolved", error.text()));
        Stream.of(method.instructions.toArray()).filter(LineNumberNode.class::isInstance)
                .forEach(method.instructions::remove);
        method.instructions.insertBefore(start, call);
    }
}
