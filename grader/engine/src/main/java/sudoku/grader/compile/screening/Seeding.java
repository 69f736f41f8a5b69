package sudoku.grader.compile.screening;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import sudoku.runtime.child.Dice;
import sudoku.runtime.child.SteadyOrder;

/** Rewrites a method so that its chance comes from the {@link Dice}, and its sets have a {@link SteadyOrder}. */
public final class Seeding extends MethodVisitor {
    private static final String DICE = Type.getInternalName(Dice.class);
    private static final Set<String> GENERATORS = Set.of("java/util/Random", "java/util/SplittableRandom");
    /** The methods that {@link Dice} has under the same names. */
    private static final Set<String> REPLACED = Set.of("java/lang/Math.random()D", "java/lang/StrictMath.random()D",
            "java/util/Collections.shuffle(Ljava/util/List;)V", "java/util/Random.<init>()V");
    /** The JDK orders these collections differently in each JVM. */
    private static final Set<String> UNORDERED = Set.of("java/util/Set.of", "java/util/Set.copyOf", "java/util/Map.of",
            "java/util/Map.ofEntries", "java/util/Map.copyOf");

    private Seeding(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** These classes, rewritten. */
    public static Map<String, byte[]> of(Map<String, byte[]> classFiles) {
        Map<String, byte[]> seeded = new TreeMap<>();
        for (String name : classFiles.keySet()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(classFiles.get(name)).accept(before(writer), 0);
            seeded.put(name, writer.toByteArray());
        }
        return seeded;
    }

    /** What rewrites a class on its way to this writer, which must compute the sizes of its stacks. */
    static ClassVisitor before(ClassWriter writer) {
        ClassVisitor seeding = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new Seeding(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        return new ClassRemapper(seeding,
                new SimpleRemapper(Opcodes.ASM9, "java/util/concurrent/ThreadLocalRandom", DICE));
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (GENERATORS.contains(owner) && (name.equals("<init>") || name.equals("setSeed"))) {
            // A generator that was given no seed gets one, and a seed that it was given passes through the dice.
            if (descriptor.equals("()V")) {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, DICE, "nextSeed", "()J", false);
            } else {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, DICE, "steady", "(J)J", false);
            }
            super.visitMethodInsn(opcode, owner, name, "(J)V", false);
            return;
        }
        super.visitMethodInsn(opcode, ownerFor(owner, name, descriptor), name, descriptor, isInterface);
        if (UNORDERED.contains(owner + "." + name)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(SteadyOrder.class), "of",
                    "(L" + owner + ";)L" + owner + ";", false);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        Object[] seeded = arguments.clone();
        for (int index = 0; index < seeded.length; index++) {
            if (seeded[index] instanceof Handle target) {
                String owner = ownerFor(target.getOwner(), target.getName(), target.getDesc());
                seeded[index] =
                        new Handle(target.getTag(), owner, target.getName(), target.getDesc(), target.isInterface());
            }
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, seeded);
    }

    private static String ownerFor(String owner, String name, String descriptor) {
        return REPLACED.contains(owner + "." + name + descriptor) ? DICE : owner;
    }
}
