package sudoku.cells.shell;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jshell.spi.ExecutionControl;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import sudoku.runtime.child.Job;

/** The class files that JShell has given to an engine, and the rule on changing one. */
public final class LoadedClasses {
    private final Map<String, byte[]> classFiles = new LinkedHashMap<>();
    private boolean importing;

    /** The class files by binary name, with each version of a snippet under a name of its own. */
    public Map<String, byte[]> classFiles() {
        return classFiles;
    }

    /** Keeps the classes that JShell has just compiled. */
    public void load(ExecutionControl.ClassBytecodes[] classes) {
        for (ExecutionControl.ClassBytecodes each : classes) {
            classFiles.putIfAbsent(each.name(), each.bytecodes());
        }
    }

    /**
     * Refuses to change a class. JShell then compiles it and its users under new names, which empties their variables.
     * But an import has JShell compile nearly everything again, and a class that still does the same stays as it is.
     */
    public void redefine(ExecutionControl.ClassBytecodes[] classes) throws ExecutionControl.NotImplementedException {
        if (!importing || !Stream.of(classes).allMatch(this::doesTheSameAsBefore)) {
            throw new ExecutionControl.NotImplementedException("A class is never changed in place.");
        }
    }

    void setImporting(boolean importing) {
        this.importing = importing;
    }

    private boolean doesTheSameAsBefore(ExecutionControl.ClassBytecodes again) {
        return Arrays.equals(behaviourOf(again.bytecodes()), behaviourOf(classFiles.get(again.name())));
    }

    /** A class without its line numbers, and without a variable's initialiser, which will not run again. */
    private static byte[] behaviourOf(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG);
        boolean isWithinAnInitialiser = Job.STATEMENT_METHOD.equals(type.outerMethod);
        if (isWithinAnInitialiser) {
            return new byte[0];
        }
        type.methods.removeIf(method -> method.name.contains(Job.STATEMENT_METHOD));
        type.innerClasses.clear();
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }
}
