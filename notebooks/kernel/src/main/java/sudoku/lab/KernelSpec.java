package sudoku.lab;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import sudoku.grader.Kit;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.CodeLocation;

/** Jupyter's description of the course kernel: IJava, with the kit on its class path and the imports made. */
record KernelSpec(List<String> argv, @JsonProperty("display_name") String displayName, String language,
        @JsonProperty("interrupt_mode") String interruptMode, Map<String, String> env) {

    /**
     * Registers the kernel in a folder of the kit's own, where only a Jupyter that has it on its {@code JUPYTER_PATH}
     * will look. The kernel runs on the same Java as this code.
     */
    static void install(Kit kit, Path environment, Path jupyterPath) throws IOException {
        // The kit comes first, since IJava's jar bundles old copies of common libraries.
        String classPath = CodeLocation.of(KernelSpec.class) + File.pathSeparator + ijavaJar(environment);
        List<String> command = List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea", "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-XX:+UseSerialGC", "-Xmx1g",
                "-D" + Kit.HOME_PROPERTY + "=" + kit.home(), "-D" + Cache.PROPERTY + "=" + Cache.root(),
                "-cp", classPath, "io.github.spencerpark.ijava.IJava", "{connection_file}");
        // Asking for a release doubles the time that each cell takes to compile, and JDK 17 needs no asking.
        String options = Runtime.version().feature() == 17 ? "" : "--release 17";
        Map<String, String> settings = Map.of("IJAVA_COMPILER_OPTS", options, "IJAVA_STARTUP_SCRIPT", startup());
        Json.write(jupyterPath.resolve("kernels/sudoku/kernel.json"),
                new KernelSpec(command, "Java (Sudoku course)", "java", "message", settings));
    }

    private static Path ijavaJar(Path environment) throws IOException {
        Path folder = environment.resolve("share/jupyter/kernels/java");
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "ijava-*.jar")) {
            Iterator<Path> found = jars.iterator();
            if (!found.hasNext()) {
                throw new IOException("IJava is missing from " + folder + "; delete " + environment + " and try again");
            }
            return found.next();
        }
    }

    private static String startup() throws IOException {
        try (InputStream script = KernelSpec.class.getResourceAsStream("startup.jsh")) {
            return new String(script.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
