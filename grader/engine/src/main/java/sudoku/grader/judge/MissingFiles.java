package sudoku.grader.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.cells.code.SourceFile;
import sudoku.grader.evidence.TestRun;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.program.Program;
import sudoku.grader.program.Provided;
import sudoku.runtime.child.Fault;

/**
 * The starter's files that stand in for ones that a student did not hand in. Some of those need no change, so a file is
 * blamed for a failure only if the student's own code cannot be the cause.
 */
public final class MissingFiles {
    private static final Set<String> SET_UP_ANNOTATIONS =
            Set.of("Lorg/junit/jupiter/api/BeforeEach;", "Lorg/junit/jupiter/api/BeforeAll;");

    /** The classes of the missing files, and those that the assignment provides, by their names in bytecode. */
    private final Map<String, ClassNode> givenClasses = new HashMap<>();
    private final Set<String> studentsClasses = new HashSet<>();
    private final Set<String> fileNames = new HashSet<>();

    /** A method or a field that some code uses. */
    private record UsedMember(String owner, String name) { }

    private MissingFiles() {
    }

    /** Finds the program's classes that come from a file of the starter, and from none that was handed in. */
    public static MissingFiles in(Program program, List<SourceFile> handedIn, List<SourceFile> starter,
            Provided provided) {
        Set<String> notHandedIn = new HashSet<>(starter.stream().map(SourceFile::name).toList());
        notHandedIn.removeAll(handedIn.stream().map(SourceFile::name).toList());
        MissingFiles missing = new MissingFiles();
        for (Map.Entry<String, byte[]> classFile : program.classFiles().entrySet()) {
            ClassNode type = read(classFile.getValue());
            if (provided.classFiles().containsKey(classFile.getKey())) {
                missing.givenClasses.put(type.name, type);
            } else if (notHandedIn.contains(type.sourceFile)) {
                missing.givenClasses.put(type.name, type);
                missing.fileNames.add(type.sourceFile);
            } else {
                missing.studentsClasses.add(type.name);
            }
        }
        return missing;
    }

    /** What to hand in, if this was thrown by a method that the starter leaves for the student to write. */
    Optional<Finding> behind(Fault fault) {
        if (fault.frames().isEmpty() || !fileNames.contains(fault.frames().get(0).file())) {
            return Optional.empty();
        }
        Fault.Frame top = fault.frames().get(0);
        for (ClassNode type : givenClasses.values()) {
            for (MethodNode method : type.methods) {
                if (top.file().equals(type.sourceFile) && top.method().equals(method.name) && onlyThrows(method)) {
                    return Optional.of(findingOn(Set.of(top.file())));
                }
            }
        }
        return Optional.empty();
    }

    /** What to hand in, if this failed test ended in such a method, or uses missing files and none of the student's. */
    Optional<Finding> behind(TestRun test) {
        Optional<Finding> thrown = behind(test.attempt().fault());
        if (thrown.isPresent() || fileNames.isEmpty()) {
            return thrown;
        }
        Set<String> files = new TreeSet<>();
        for (String used : classesUsedBy(test)) {
            if (studentsClasses.contains(used)) {
                return Optional.empty();
            } else if (givenClasses.containsKey(used) && fileNames.contains(givenClasses.get(used).sourceFile)) {
                files.add(givenClasses.get(used).sourceFile);
            }
        }
        return files.isEmpty() ? Optional.empty() : Optional.of(findingOn(files));
    }

    /** One class has many tests, so its code is followed method by method. Any other class counts as a whole. */
    private Set<String> classesUsedBy(TestRun test) {
        Map<String, ClassNode> classes = new HashMap<>(givenClasses);
        Deque<MethodNode> toFollow = new ArrayDeque<>();
        String testClass = "";
        for (byte[] classFile : test.suite().classFiles().values()) {
            ClassNode type = read(classFile);
            classes.putIfAbsent(type.name, type);
            List<MethodNode> named = type.methods.stream().filter(method -> isTheTest(type, method, test)).toList();
            if (!named.isEmpty()) {
                testClass = type.name;
                toFollow.addAll(named);
                toFollow.addAll(type.methods.stream().filter(MissingFiles::setsUpATest).toList());
            }
        }
        Set<String> used = new HashSet<>();
        Set<MethodNode> found = new HashSet<>(toFollow);
        while (!toFollow.isEmpty()) {
            for (UsedMember member : membersUsedBy(toFollow.remove())) {
                used.add(member.owner());
                for (MethodNode method : classes.getOrDefault(member.owner(), new ClassNode()).methods) {
                    boolean mayRun = !member.owner().equals(testClass) || method.name.equals(member.name());
                    if (mayRun && found.add(method)) {
                        toFollow.add(method);
                    }
                }
            }
        }
        return used;
    }

    private static List<UsedMember> membersUsedBy(MethodNode method) {
        List<UsedMember> members = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                members.add(new UsedMember(call.owner, call.name));
            } else if (instruction instanceof FieldInsnNode field) {
                members.add(new UsedMember(field.owner, field.name));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                for (Object argument : lambda.bsmArgs) {
                    if (argument instanceof Handle body) {
                        members.add(new UsedMember(body.getOwner(), body.getName()));
                    }
                }
            }
        }
        return members;
    }

    private static boolean isTheTest(ClassNode type, MethodNode method, TestRun test) {
        return dotted("." + type.name + "." + method.name).endsWith(dotted("." + test.name()));
    }

    private static String dotted(String name) {
        return name.replace('/', '.').replace('$', '.');
    }

    /** In bytecode, the name of a constructor or a static initialiser starts with {@code <}. */
    private static boolean setsUpATest(MethodNode method) {
        return method.name.startsWith("<") || method.visibleAnnotations != null
                && method.visibleAnnotations.stream().anyMatch(each -> SET_UP_ANNOTATIONS.contains(each.desc));
    }

    /** A private method that only throws is how finished code reports a misuse. */
    private static boolean onlyThrows(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                return false;
            }
        }
        return method.instructions.size() > 0 && (method.access & Opcodes.ACC_PRIVATE) == 0;
    }

    private static Finding findingOn(Set<String> files) {
        String names = String.join(" and ", files);
        Mistake mistake = new Mistake(Mistake.Category.DOES_NOT_RUN, "Lacks " + names,
                "Hand in your own " + names + ", together with your other files.");
        return new Finding(mistake, "The upload has no " + names + ", so the starter's unfinished code was run.");
    }

    private static ClassNode read(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
        return type;
    }
}
