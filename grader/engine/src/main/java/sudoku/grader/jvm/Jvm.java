package sudoku.grader.jvm;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts JVMs that talk to the grader over their standard input and output. */
public final class Jvm {
    private Jvm() {
    }

    /**
     * The command that runs the class on the grader's own Java. The JVM keeps its remarks off standard output, and
     * does not take Ctrl-C for an exit by the code that it runs.
     */
    public static List<String> command(List<String> options, List<Path> classPath, Class<?> main) {
        List<String> command = new ArrayList<>(List.of(home().resolve("bin/java").toString(), "-XX:+UseSerialGC",
                "-Xrs", "-XX:-UsePerfData", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-Dfile.encoding=UTF-8"));
        command.addAll(options);
        command.addAll(List.of("-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                main.getName()));
        return command;
    }

    /** Where the grader's own Java is installed. */
    public static Path home() {
        return Path.of(System.getProperty("java.home"));
    }

    /** The class path that this JVM was started with. */
    public static List<Path> ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of).toList();
    }

    /** Starts the command in this working directory. */
    public static Process start(List<String> command, Path folder) throws IOException {
        return builderOf(command).directory(folder.toFile()).start();
    }

    /** Runs the command to its end, drops what it prints, and says whether it succeeded. */
    public static boolean runQuietly(List<String> command) throws IOException {
        return builderOf(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start()
                .onExit().join().exitValue() == 0;
    }

    /** The instructor's environment may hold secrets or JVM options, so a JVM gets none of it. */
    private static ProcessBuilder builderOf(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        // Without a locale, a JVM cannot open a path that is not ASCII.
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }
}
