package sudoku.grader.compile;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.StandardJavaFileManager;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import sudoku.cells.notebook.NotebookImports;
import sudoku.cells.shell.CellShell;
import sudoku.grader.program.Provided;
import sudoku.runtime.child.IJavaFunctions;

/** A JShell that is set up as the kernel's is, but runs nothing. */
final class Shell implements AutoCloseable {
    /** What IJava itself starts a notebook with. */
    private static final String IJAVAS_START = """
            import java.util.*;
            import java.io.*;
            import java.math.*;
            import java.net.*;
            import java.util.concurrent.*;
            import java.util.prefs.*;
            import java.util.regex.*;
            import static %s.*;
            void printf(String format, Object... values) { System.out.printf(format, values); }
            """.formatted(IJavaFunctions.class.getName());

    private final RecordingEngine engine = new RecordingEngine();
    private final JShell jshell;
    private final CellShell cells;

    /** Takes a compiler that has the whole kit, and the provided classes, on its class path. */
    Shell(Javac javac, Provided provided) throws IOException {
        jshell = JShell.builder().executionEngine(engine, Map.of()).fileManager(own -> borrowed(javac.disk()))
                .compilerOptions(Javac.OPTIONS.toArray(String[]::new)).build();
        cells = new CellShell(jshell, engine.loaded());
        for (String line : Stream.concat((IJAVAS_START + NotebookImports.text()).lines(), provided.imports().stream())
                .toList()) {
            if (jshell.eval(line).get(0).status() != Snippet.Status.VALID) {
                throw new IOException("A part of the kit cannot be read: notebooks cannot start with " + line);
            }
        }
    }

    CellShell cells() {
        return cells;
    }

    RecordingEngine engine() {
        return engine;
    }

    @Override
    public void close() {
        jshell.close();
    }

    /**
     * The compiler's warm view of the class path. It lists no paths, since JShell would index every class on them for
     * code completion.
     */
    private static StandardJavaFileManager borrowed(StandardJavaFileManager disk) {
        return (StandardJavaFileManager) Proxy.newProxyInstance(Shell.class.getClassLoader(),
                new Class<?>[] {StandardJavaFileManager.class}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals("getLocationAsPaths") ? List.of()
                                : method.invoke(disk, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
