package sudoku.kernel.engine;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.bytecode.CallLogging;
import sudoku.cells.shell.LoadedClasses;

/** Loads and runs what JShell compiles. It keeps each value and exception, where JShell has only their text. */
public final class CellEngine extends DirectExecutionControl implements ExecutionControlProvider {
    private final LoadedClasses loaded = new LoadedClasses();
    private final CellThread thread = new CellThread();
    private final List<LostResult> lostResults = new ArrayList<>();
    private final List<CellThread.Ending<Object>> endings = new ArrayList<>();

    /** The classes as JShell compiled them. */
    public LoadedClasses loaded() {
        return loaded;
    }

    /** Where they run. */
    public CellThread thread() {
        return thread;
    }

    /** Those in all classes so far. */
    public List<LostResult> lostResults() {
        return lostResults;
    }

    /** How each statement has ended since this was last asked. */
    public List<CellThread.Ending<Object>> takeEndings() {
        List<CellThread.Ending<Object>> taken = List.copyOf(endings);
        endings.clear();
        return taken;
    }

    /** Whether the variable that this class of JShell's holds is null. */
    public boolean isNull(String wrapper, String variable) {
        try {
            Field field = findClass(wrapper).getDeclaredField(variable);
            field.setAccessible(true);
            return field.get(null) == null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("JShell has no variable " + variable + " in " + wrapper + ".", e);
        }
    }

    @Override
    public void load(ClassBytecodes[] classes)
            throws ClassInstallException, NotImplementedException, EngineTerminationException {
        loaded.load(classes);
        super.load(Stream.of(classes).map(this::fitted).toArray(ClassBytecodes[]::new));
    }

    @Override
    public void redefine(ClassBytecodes[] classes) throws NotImplementedException {
        loaded.redefine(classes);
    }

    @Override
    protected String invoke(Method statement) {
        CellThread.Ending<Object> ending = thread.run(() -> statement.invoke(null));
        endings.add(ending);
        return "";
    }

    @Override
    public String name() {
        return "cells";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }

    private ClassBytecodes fitted(ClassBytecodes compiled) {
        ClassNode type = new ClassNode();
        new ClassReader(compiled.bytecodes()).accept(type, 0);
        lostResults.addAll(LostResult.in(type));
        CallLogging.addTo(type);
        type.methods.forEach(method -> CallLogging.addTo(type, method));
        Braking.addTo(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return new ClassBytecodes(compiled.name(), writer.toByteArray());
    }
}
