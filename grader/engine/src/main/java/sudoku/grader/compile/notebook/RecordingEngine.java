package sudoku.grader.compile.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import sudoku.cells.shell.LoadedClasses;

/** Where JShell would run a notebook's code, this only notes it down. */
final class RecordingEngine implements ExecutionControl, ExecutionControlProvider {
    private final LoadedClasses loaded = new LoadedClasses();
    private final List<String> invoked = new ArrayList<>();

    LoadedClasses loaded() {
        return loaded;
    }

    /** The classes of the statements that JShell has asked to run, in order. */
    List<String> invoked() {
        return invoked;
    }

    @Override
    public void load(ClassBytecodes[] classes) {
        loaded.load(classes);
    }

    @Override
    public void redefine(ClassBytecodes[] classes) throws NotImplementedException {
        loaded.redefine(classes);
    }

    @Override
    public String invoke(String className, String methodName) {
        invoked.add(className);
        return "";
    }

    @Override
    public String varValue(String className, String variable) {
        return "";
    }

    @Override
    public Object extensionCommand(String command, Object argument) throws NotImplementedException {
        throw new NotImplementedException(command);
    }

    @Override
    public void addToClasspath(String path) {
    }

    @Override
    public void stop() {
    }

    @Override
    public void close() {
    }

    @Override
    public String name() {
        return "recording";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }
}
