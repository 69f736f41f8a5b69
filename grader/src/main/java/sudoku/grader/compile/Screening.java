package sudoku.grader.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.grader.run.child.Job;
import sudoku.grader.run.child.Refusal;

/**
 * Holds a submission to the {@link AllowList}. Code that the solver is seen to reach must keep to it. Any other method
 * that does not, such as a leftover {@code main}, has its code replaced by a refusal. So safety does not rest on
 * knowing what can be reached: no forbidden instruction is ever loaded.
 */
final class Screening {
    private final Classes classes;

    private record Member(ClassNode type, MethodNode method) { }

    Screening(Classes classes) {
        this.classes = classes;
    }

    /** The first forbidden use that making these classes and calling their contract's methods leads to. */
    Optional<Remark> objectionFrom(List<String> entryClasses) {
        Deque<Use> waiting = new ArrayDeque<>(List.of(new Use(Job.NOTEBOOK_CLASS, "<clinit>", "()V", 0)));
        for (String entry : entryClasses) {
            String owner = entry.replace('.', '/');
            waiting.addAll(List.of(new Use(owner, "<init>", "()V", 0), new Use(owner, "solve", "(Lsudoku/Board;)V", 0),
                    new Use(owner, "count", "(Lsudoku/Board;J)J", 0)));
        }
        Set<MethodNode> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            for (Member member : reachedBy(waiting.remove())) {
                if (seen.add(member.method())) {
                    Optional<Remark> objection = objectionTo(member);
                    if (objection.isPresent()) {
                        return objection;
                    }
                    waiting.addAll(Use.in(member.method()));
                }
            }
        }
        return Optional.empty();
    }

    /** The class files, with each method that breaks the list made to throw a {@link Refusal} instead. */
    Map<String, byte[]> disarmed() {
        Map<String, byte[]> classFiles = new TreeMap<>();
        for (ClassNode type : classes.all()) {
            type.methods.replaceAll(method -> objectionTo(new Member(type, method))
                    .map(objection -> refusing(method, objection)).orElse(method));
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            classFiles.put(Classes.binaryName(type), writer.toByteArray());
        }
        return classFiles;
    }

    /** The initialisers of the owner and its supertypes, and the member itself in those and in its subtypes. */
    private List<Member> reachedBy(Use use) {
        if (classes.named(use.owner()).isEmpty()) {
            return List.of();
        }
        List<String> above = classes.lineageOf(use.owner());
        boolean constructor = use.name().equals("<init>");
        return classes.all().stream().flatMap(type -> type.methods.stream().map(method -> new Member(type, method)))
                .filter(member -> {
                    String owner = member.type().name;
                    if (member.method().name.equals("<clinit>")) {
                        return above.contains(owner);
                    }
                    return isNamedBy(use, member.method()) && (constructor ? owner.equals(use.owner())
                            : above.contains(owner) || classes.lineageOf(owner).contains(use.owner()));
                }).toList();
    }

    private Optional<Remark> objectionTo(Member member) {
        String file = String.valueOf(member.type().sourceFile);
        if ((member.method().access & Opcodes.ACC_NATIVE) != 0) {
            return Optional.of(new Remark(file, 0,
                    member.method().name + " is native code, which a solver may not use."));
        }
        return Use.in(member.method()).stream()
                .flatMap(use -> outsideUses(use).flatMap(outside -> AllowList.objection(outside).stream())
                        .map(text -> new Remark(file, use.line(), text)))
                .findFirst();
    }

    /** A member that is named on the student's own class may be inherited from any outside supertype. */
    private Stream<Use> outsideUses(Use use) {
        Optional<ClassNode> own = classes.named(use.owner());
        if (own.isEmpty()) {
            return Stream.of(use);
        }
        // The JVM looks through the superclasses before any interface, so only a superclass can vouch for a member.
        for (; own.isPresent(); own = classes.named(own.get().superName)) {
            if (own.get().methods.stream().anyMatch(method -> isNamedBy(use, method)) || own.get().fields.stream()
                    .anyMatch(field -> field.name.equals(use.name()) && field.desc.equals(use.descriptor()))) {
                return Stream.of();
            }
        }
        return classes.lineageOf(use.owner()).stream()
                .filter(name -> classes.named(name).isEmpty() && !name.equals("java/io/Serializable"))
                .map(name -> new Use(name, use.name(), use.descriptor(), use.line()));
    }

    private static boolean isNamedBy(Use use, MethodNode method) {
        return method.name.equals(use.name()) && method.desc.equals(use.descriptor());
    }

    private static MethodNode refusing(MethodNode method, Remark objection) {
        MethodNode stub = new MethodNode(method.access & ~Opcodes.ACC_NATIVE, method.name, method.desc, null, null);
        String refusal = Type.getInternalName(Refusal.class);
        Label start = new Label();
        stub.visitLabel(start);
        stub.visitLineNumber((int) objection.line(), start);
        stub.visitTypeInsn(Opcodes.NEW, refusal);
        stub.visitInsn(Opcodes.DUP);
        stub.visitLdcInsn(objection.text());
        stub.visitMethodInsn(Opcodes.INVOKESPECIAL, refusal, "<init>", "(Ljava/lang/String;)V", false);
        stub.visitInsn(Opcodes.ATHROW);
        return stub;
    }
}
