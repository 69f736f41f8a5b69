package sudoku.grader.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.grader.compile.Program;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.Jars;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.run.child.ChildMain;
import sudoku.grader.run.child.Job;

/** Starts programs in child JVMs, within a sandbox if one works here. Several threads may share one runner. */
public final class Runner {
    private static final Job NOTHING = new Job(Map.of(), "", "");

    private final List<String> command;
    private final boolean sandboxed;

    /**
     * A runner whose children have this heap, and JUnit if there are tests to run.
     *
     * @param racing whether to let Java's optimising compiler run. It doubles the cost of a short run, but a race is
     *        long, and its entrants count on it.
     */
    public Runner(int memoryMb, boolean withJUnit, boolean racing) {
        try {
            List<Path> classPath = classPath(withJUnit);
            ClassArchive archive = withJUnit ? ClassArchive.CHILD_WITH_JUNIT : ClassArchive.CHILD;
            List<String> options = new ArrayList<>(List.of("-Xmx" + memoryMb + "m", "-XX:MaxMetaspaceSize=128m",
                    "-Xmn12m", racing ? "-XX:-OmitStackTraceInFastThrow" : "-XX:TieredStopAtLevel=1",
                    "-XX:ActiveProcessorCount=2", "-Duser.language=en", "-Duser.timezone=UTC"));
            options.addAll(archive.options());
            List<Path> readable = new ArrayList<>(classPath);
            readable.add(archive.file());
            List<String> plain = Jvm.command(options, classPath, ChildMain.class);
            Optional<Sandbox> sandbox = Sandbox.find().filter(found -> !ClassArchive.isTraining());
            List<String> wrapped = sandbox.isPresent() ? sandbox.get().wrap(plain, readable) : plain;
            sandboxed = sandbox.isPresent() && starts(wrapped);
            command = sandboxed ? wrapped : plain;
        } catch (IOException e) {
            throw new GraderFault("Cannot prepare the files that solvers are run with", e);
        }
    }

    /** All that a child has of the kit is the package {@code sudoku} and its own code. No solver is among that. */
    public static List<Path> classPath(boolean withJUnit) throws IOException {
        Path jar = Cache.file("child.jar", draft -> Jars.write(draft, Solver.class, ChildMain.class));
        return Stream.concat(Stream.of(jar), withJUnit ? Jars.junit().stream() : Stream.of()).toList();
    }

    /** Whether the children run under bubblewrap. */
    public boolean isSandboxed() {
        return sandboxed;
    }

    /** A session with this program, which the caller closes. */
    public Session open(Program program) {
        return new Session(command, new Job(program.classFiles(), program.solver(), program.counter()));
    }

    // Some hosts, and most containers, have bubblewrap but refuse it the namespaces that it needs.
    private static boolean starts(List<String> command) {
        try {
            Child.start(command, NOTHING).close();
            return true;
        } catch (GraderFault refused) {
            return false;
        }
    }
}
