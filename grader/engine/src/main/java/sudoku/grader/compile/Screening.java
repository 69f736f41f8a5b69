package sudoku.grader.compile;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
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
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sudoku.cells.bytecode.CallLogging;
import sudoku.grader.compile.AllowList.Decision;
import sudoku.grader.compile.AllowList.Treatment;
import sudoku.grader.program.StudentApi;
import sudoku.runtime.child.Luck;
import sudoku.runtime.child.StandIns;

/**
 * Applies the {@link AllowList} to a submission's classes. A call that throws is put before each forbidden instruction.
 * So the instruction can never run, and costs nothing unless the code comes to it.
 */
final class Screening {
    private static final String STAND_INS = Type.getInternalName(StandIns.class);
    /** The classes that code may be compiled against, but that the child does not have. */
    private static final String ABSENT = "(?:sudoku/kernel(?!/exercise/|/lessons/)|tech/tablesaw)/[^;]+";

    private final Classes classes;
    private final StudentApi api;
    private final Predicate<ClassNode> isInstructors;
    private final AllowList allowList;

    /** Changes the classes that it is given. */
    Screening(Classes classes, StudentApi api) {
        this(classes, api, type -> api.provided().classFiles().containsKey(Classes.binaryName(type)));
    }

    /** Changes the classes that it is given, of which some are the instructor's. */
    Screening(Classes classes, StudentApi api, Predicate<ClassNode> isInstructors) {
        this.classes = classes;
        this.isInstructors = isInstructors;
        this.api = api;
        allowList = new AllowList(api);
        for (ClassNode type : classes.all()) {
            List.copyOf(type.methods).forEach(method -> screen(type, method));
            if (isInstructors.test(type)) {
                FileLimiting.addTo(type);
            } else if (api.countsWork()) {
                WorkCounting.addTo(type);
            }
            if (api.lesson().hasExercises()) {
                CallLogging.addTo(type);
            }
        }
    }

    /** The screened classes, and an empty interface for each absent type that the JVM's verifier may ask for. */
    Map<String, byte[]> classFiles() {
        Map<String, byte[]> classFiles = new TreeMap<>();
        Remapper noticingAbsentTypes = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                if (name.matches(ABSENT)) {
                    classFiles.computeIfAbsent(name.replace('/', '.'), any -> emptyInterface(name));
                }
                return name;
            }
        };
        for (ClassNode type : classes.all()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(new ClassRemapper(Seeding.before(writer), noticingAbsentTypes));
            classFiles.put(Classes.binaryName(type), writer.toByteArray());
        }
        return classFiles;
    }

    private void screen(ClassNode type, MethodNode method) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            method.access &= ~Opcodes.ACC_NATIVE;
            method.instructions = refusingBody(method.name + " is native code, which a solver may not use.", 0);
            return;
        }
        Deque<TypeInsnNode> unfinishedObjects = new ArrayDeque<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction.getOpcode() == Opcodes.NEW) {
                unfinishedObjects.push((TypeInsnNode) instruction);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                screenMethodReferences(type, dynamic, line);
            }
            AbstractInsnNode start = isConstructorOf(unfinishedObjects.peek(), instruction) ? unfinishedObjects.pop()
                    : instruction;
            for (Use use : Use.by(instruction, line)) {
                apply(decisionOn(use, type), method, instruction, start);
            }
        }
    }

    /** Takes the instruction's start, which for a constructor is the {@code new} before its arguments. */
    private void apply(Decision decision, MethodNode method, AbstractInsnNode instruction, AbstractInsnNode start) {
        if (decision.treatment() == Treatment.REFUSE) {
            method.instructions.insertBefore(instruction, refusal(decision.explanation()));
            refuseBeforeLoading(method, start, decision.explanation());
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
    private static void refuseBeforeLoading(MethodNode method, AbstractInsnNode start, String explanation) {
        if (start.getOpcode() != Opcodes.NEW) {
            return;
        }
        // A stack frame names an unfinished object by the label just before its NEW, which must move with it.
        LabelNode moved = new LabelNode();
        for (AbstractInsnNode before = start.getPrevious(); before != null && before.getOpcode() < 0;
                before = before.getPrevious()) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FrameNode frame) {
                    Collections.replaceAll(Objects.requireNonNullElse(frame.stack, List.of()), before, moved);
                    Collections.replaceAll(Objects.requireNonNullElse(frame.local, List.of()), before, moved);
                }
            }
        }
        InsnList refusal = refusal(explanation);
        refusal.add(moved);
        method.instructions.insertBefore(start, refusal);
    }

    private void replace(MethodNode method, MethodInsnNode call) {
        Type result = Type.getReturnType(call.desc);
        if (result.getInternalName().matches(ABSENT)) {
            method.instructions.insert(call, new TypeInsnNode(Opcodes.CHECKCAST, result.getInternalName()));
        }
        method.instructions.set(call, new MethodInsnNode(Opcodes.INVOKESTATIC, standInsFor(call.owner), call.name,
                standInFor(call.owner, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC)));
    }

    private String standInsFor(String owner) {
        return owner.matches(ABSENT) ? Type.getInternalName(api.library().standIns()) : STAND_INS;
    }

    private static String standInFor(String owner, String descriptor, boolean isStatic) {
        return (isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1))
                .replaceAll("L" + ABSENT + ";", "Ljava/lang/Object;");
    }

    /** A method reference is refused when it is called, and not when it is made. */
    private void screenMethodReferences(ClassNode type, InvokeDynamicInsnNode dynamic, int line) {
        for (int index = 0; index < dynamic.bsmArgs.length; index++) {
            if (dynamic.bsmArgs[index] instanceof Handle target) {
                Decision decision = decisionOn(Use.of(target, line), type);
                if (decision.treatment() == Treatment.REPLACE) {
                    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
                    dynamic.bsmArgs[index] = new Handle(Opcodes.H_INVOKESTATIC, standInsFor(target.getOwner()),
                            target.getName(), standInFor(target.getOwner(), target.getDesc(), isStatic), false);
                } else if (decision.treatment() == Treatment.REFUSE) {
                    dynamic.bsmArgs[index] = refusingLambda(type, dynamic, decision.explanation(), line);
                }
            }
        }
    }

    /** Adds a method that takes what the lambda captures and what it is called with, and refuses. */
    private static Handle refusingLambda(ClassNode type, InvokeDynamicInsnNode lambda, String explanation, int line) {
        String descriptor = lambda.desc.substring(0, lambda.desc.indexOf(')'))
                + ((Type) lambda.bsmArgs[2]).getDescriptor().substring(1);
        MethodNode method = new MethodNode(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "refused$" + type.methods.size(), descriptor, null, null);
        method.instructions = refusingBody(explanation, line);
        type.methods.add(method);
        return new Handle(Opcodes.H_INVOKESTATIC, type.name, method.name, descriptor,
                (type.access & Opcodes.ACC_INTERFACE) != 0);
    }

    private Decision decisionOn(Use use, ClassNode user) {
        Decision decision = classes.outsideOwnersOf(use).stream()
                .map(owner -> allowList.on(new Use(owner, use.name(), use.descriptor(), use.line())))
                .max(Comparator.comparing(Decision::treatment)).orElse(Decision.ALLOWED);
        // The instructor's classes may do anything, but they too must not end the JVM or read the real clock.
        if (isInstructors.test(user) && decision.treatment() == Treatment.REFUSE) {
            return Decision.ALLOWED;
        }
        return decision;
    }

    private static InsnList noting(Luck luck) {
        String owner = Type.getInternalName(Luck.class);
        InsnList call = new InsnList();
        call.add(new FieldInsnNode(Opcodes.GETSTATIC, owner, luck.name(), Type.getDescriptor(Luck.class)));
        call.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, owner, "note", "()V"));
        return call;
    }

    private static InsnList refusingBody(String explanation, int line) {
        return bodyOf(refusal(explanation), line);
    }

    /** The body of a method that only makes this call, which throws. */
    static InsnList bodyOf(InsnList call, int line) {
        InsnList body = new InsnList();
        LabelNode start = new LabelNode();
        body.add(start);
        body.add(new LineNumberNode(line, start));
        body.add(call);
        body.add(new InsnNode(Opcodes.ACONST_NULL));
        body.add(new InsnNode(Opcodes.ATHROW));
        return body;
    }

    private static InsnList refusal(String explanation) {
        return callOfStandIn("refuse", explanation);
    }

    /** A call of one of the {@link StandIns} that take a sentence and throw. */
    static InsnList callOfStandIn(String name, String sentence) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(sentence));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, STAND_INS, name, "(Ljava/lang/String;)V"));
        return call;
    }

    private static byte[] emptyInterface(String name) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT, name, null,
                "java/lang/Object", null);
        return writer.toByteArray();
    }
}
