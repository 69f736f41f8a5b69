package sudoku.grader.compile.screening;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sudoku.cells.bytecode.CallLogging;
import sudoku.grader.compile.classes.Classes;
import sudoku.grader.compile.classes.Use;
import sudoku.grader.compile.screening.AllowList.Decision;
import sudoku.grader.compile.screening.AllowList.Treatment;
import sudoku.grader.program.StudentApi;
import sudoku.runtime.child.Luck;
import sudoku.runtime.child.StandIns;

/**
 * Applies the {@link AllowList} to a submission's classes. A call that throws is put before each forbidden instruction.
 * So the instruction can never run, and costs nothing unless the code comes to it.
 */
public final class Screening {
    private static final String FILE = "java/io/File";

    private final Classes classes;
    private final StudentApi api;
    private final Predicate<ClassNode> isInstructors;
    private final AllowList allowList;

    /** Takes all the classes that the code may name, other than those of the JDK and the kit. */
    Screening(Classes classes, StudentApi api, Predicate<ClassNode> isInstructors) {
        this.classes = classes;
        this.api = api;
        this.isInstructors = isInstructors;
        allowList = new AllowList(api);
    }

    /** Changes the classes, of which only the provided ones are the instructor's. */
    public static void applyTo(Classes classes, StudentApi api) {
        applyTo(classes, api, type -> api.provided().classFiles().containsKey(Classes.binaryName(type)));
    }

    /** Changes the classes, of which some are the instructor's. */
    public static void applyTo(Classes classes, StudentApi api, Predicate<ClassNode> isInstructors) {
        Classes known = LibraryScreening.outlinesUsedBy(classes, api.supplies().libraries()).with(classes);
        Screening screening = new Screening(known, api, isInstructors);
        for (ClassNode type : classes.all()) {
            screening.screen(type);
        }
    }

    /** The class files of screened classes as the child is to load them, by binary name. */
    public static Map<String, byte[]> classFilesOf(Classes screened) {
        Map<String, byte[]> classFiles = new TreeMap<>();
        AbsentTypes absentTypes = new AbsentTypes();
        for (ClassNode type : screened.all()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            SteadyHashes.addTo(type);
            type.accept(new ClassRemapper(Seeding.before(writer), absentTypes));
            classFiles.put(Classes.binaryName(type), writer.toByteArray());
        }
        absentTypes.emptyInterfaces().forEach(classFiles::putIfAbsent);
        return classFiles;
    }

    /** Changes one class. */
    void screen(ClassNode type) {
        // Screening adds a method for each method reference that it refuses.
        for (MethodNode method : List.copyOf(type.methods)) {
            screen(type, method);
        }
        FileLimiting.addTo(type);
        if (!isInstructors.test(type) && api.countsWork()) {
            WorkCounting.addTo(type);
        }
        if (api.lesson().hasExercises()) {
            CallLogging.addTo(type);
        }
    }

    private void screen(ClassNode type, MethodNode method) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            method.access &= ~Opcodes.ACC_NATIVE;
            method.instructions =
                    ThrowingCode.bodyRefusing(method.name + " is native code, which a solver may not use.", 0);
            return;
        }
        Deque<TypeInsnNode> unfinishedObjects = new ArrayDeque<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            AbstractInsnNode start = instruction;
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction.getOpcode() == Opcodes.NEW) {
                unfinishedObjects.push((TypeInsnNode) instruction);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                screenMethodReferences(type, dynamic, line);
            } else if (isConstructorOf(unfinishedObjects.peek(), instruction)) {
                start = unfinishedObjects.pop();
            }
            for (Use use : Use.by(instruction)) {
                apply(decisionOn(use, type), method, instruction, start);
            }
        }
    }

    private Decision decisionOn(Use use, ClassNode user) {
        Decision strictest = Decision.ALLOWED;
        for (String owner : classes.outsideOwnersOf(use)) {
            Decision decision = allowList.decisionOn(use.on(owner));
            if (decision.treatment().compareTo(strictest.treatment()) > 0) {
                strictest = decision;
            }
        }
        if (api.supplies().hasData() && isMakingAFileOfItsOwnKind(use, user)) {
            strictest = new Decision(Treatment.REFUSE, "java.io.File is a class that a solver may not extend.");
        }
        // The instructor's classes may do anything, but they too must not end the JVM or read the real clock.
        if (strictest.treatment() == Treatment.REFUSE && isInstructors.test(user)) {
            return Decision.ALLOWED;
        }
        return strictest;
    }

    /** A subclass could open its file by methods that {@link FileLimiting} does not know for the JDK's. */
    private static boolean isMakingAFileOfItsOwnKind(Use use, ClassNode user) {
        return FILE.equals(user.superName) && use.owner().equals(FILE) && use.name().equals("<init>");
    }

    /** Takes the instruction's start, which for a constructor is the {@code new} before its arguments. */
    private void apply(Decision decision, MethodNode method, AbstractInsnNode instruction, AbstractInsnNode start) {
        if (decision.treatment() == Treatment.REFUSE) {
            method.instructions.insertBefore(instruction, ThrowingCode.refusing(decision.explanation()));
            if (start.getOpcode() == Opcodes.NEW) {
                refuseBeforeLoading(method, start, decision.explanation());
            }
        } else if (decision.treatment() == Treatment.REPLACE && instruction instanceof MethodInsnNode call) {
            replace(method, call);
        } else if (decision.treatment() == Treatment.TIMING) {
            method.instructions.insertBefore(instruction, noting(Luck.TIMING));
        } else if (decision.treatment() == Treatment.UNREPEATABLE) {
            method.instructions.insertBefore(instruction, noting(Luck.UNREPEATABLE));
        }
    }

    private static boolean isConstructorOf(TypeInsnNode created, AbstractInsnNode instruction) {
        return created != null && instruction instanceof MethodInsnNode call && call.name.equals("<init>")
                && call.owner.equals(created.desc);
    }

    /** {@code new} loads its class before the constructor is called, and would fail first if that is absent. */
    private static void refuseBeforeLoading(MethodNode method, AbstractInsnNode creation, String explanation) {
        // A stack frame names an unfinished object by the label just before its NEW, which must move with it.
        LabelNode moved = new LabelNode();
        AbstractInsnNode before = creation.getPrevious();
        while (before != null && before.getOpcode() < 0) {
            replaceInFrames(method, before, moved);
            before = before.getPrevious();
        }
        InsnList refusal = ThrowingCode.refusing(explanation);
        refusal.add(moved);
        method.instructions.insertBefore(creation, refusal);
    }

    private static void replaceInFrames(MethodNode method, AbstractInsnNode old, LabelNode replacement) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                Collections.replaceAll(Objects.requireNonNullElse(frame.stack, List.of()), old, replacement);
                Collections.replaceAll(Objects.requireNonNullElse(frame.local, List.of()), old, replacement);
            }
        }
    }

    private void replace(MethodNode method, MethodInsnNode call) {
        String result = Type.getReturnType(call.desc).getInternalName();
        if (AbsentTypes.include(result)) {
            method.instructions.insert(call, new TypeInsnNode(Opcodes.CHECKCAST, result));
        }
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        Use standIn = standInFor(new Use(call.owner, call.name, call.desc), isStatic);
        method.instructions.set(call,
                new MethodInsnNode(Opcodes.INVOKESTATIC, standIn.owner(), standIn.name(), standIn.descriptor()));
    }

    /** A stand-in is a static method of the same name, which takes any receiver as its first argument. */
    private Use standInFor(Use method, boolean isStatic) {
        Class<?> owner = AbsentTypes.include(method.owner()) ? api.library().standIns() : StandIns.class;
        String receiver = isStatic ? "" : "L" + method.owner() + ";";
        String descriptor = "(" + receiver + method.descriptor().substring(1);
        return new Use(Type.getInternalName(owner), method.name(), AbsentTypes.erasedFrom(descriptor));
    }

    /** A method reference is refused when it is called, and not when it is made. */
    private void screenMethodReferences(ClassNode type, InvokeDynamicInsnNode dynamic, int line) {
        for (int index = 0; index < dynamic.bsmArgs.length; index++) {
            if (dynamic.bsmArgs[index] instanceof Handle target) {
                Decision decision = decisionOn(Use.of(target), type);
                if (decision.treatment() == Treatment.REPLACE) {
                    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
                    Use standIn = standInFor(Use.of(target), isStatic);
                    dynamic.bsmArgs[index] = new Handle(Opcodes.H_INVOKESTATIC, standIn.owner(), standIn.name(),
                            standIn.descriptor(), false);
                } else if (decision.treatment() == Treatment.REFUSE) {
                    dynamic.bsmArgs[index] = refusingLambda(type, dynamic, decision.explanation(), line);
                }
            }
        }
    }

    /** Adds a method that takes what the lambda captures and what it is called with, and refuses. */
    private static Handle refusingLambda(ClassNode type, InvokeDynamicInsnNode lambda, String explanation, int line) {
        String captured = lambda.desc.substring(1, lambda.desc.indexOf(')'));
        String argumentsAndResult = ((Type) lambda.bsmArgs[2]).getDescriptor().substring(1);
        String descriptor = "(" + captured + argumentsAndResult;
        MethodNode method = new MethodNode(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "refused$" + type.methods.size(), descriptor, null, null);
        method.instructions = ThrowingCode.bodyRefusing(explanation, line);
        type.methods.add(method);
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        return new Handle(Opcodes.H_INVOKESTATIC, type.name, method.name, descriptor, isInterface);
    }

    private static InsnList noting(Luck luck) {
        String owner = Type.getInternalName(Luck.class);
        InsnList call = new InsnList();
        call.add(new FieldInsnNode(Opcodes.GETSTATIC, owner, luck.name(), Type.getDescriptor(Luck.class)));
        call.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, owner, "note", "()V"));
        return call;
    }
}
