package sudoku.grader.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.common.errors.GraderFault;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.ClassArchive;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Deadline;
import sudoku.grader.jvm.Jars;
import sudoku.grader.jvm.Jvm;
import sudoku.grader.program.Program;
import sudoku.runtime.child.ChildMain;
import sudoku.runtime.child.Job;

/** Starts programs in child JVMs, within a sandbox if one works here. Several threads may share one runner. */
public final class Runner {
    private static final Job NOTHING = new Job(Map.of(), "", "");

    private final ChildCommand command;
    private final ChildCommand withHiddenData;
    private final boolean sandboxed;
    private final Optional<String> remedy;

    /** What starts a child, and the folder that it starts in. */
    record ChildCommand(List<String> words, Path folder) { }

    /** What all children have, wherever they start. */
    private record Child(List<String> options, List<Path> classPath, ClassArchive archive, Path scratch) {
        ChildCommand command(Optional<TestFiles> tests, Optional<Sandbox> sandbox) throws IOException {
            List<Path> path = new ArrayList<>(classPath);
            tests.ifPresent(files -> path.addAll(files.resources()));
            Path folder = tests.map(TestFiles::project).filter(Files::isDirectory).orElse(Jvm.home());
            List<String> all = new ArrayList<>(options);
            all.addAll(archive.options());
            all.add("-Dbasedir=" + folder);
            if (sandbox.isEmpty()) {
                // The system's own temporary folder may have anything in it, even the assignment.
                all.add("-Djava.io.tmpdir=" + scratch);
            }
            List<String> words = Jvm.command(all, path, ChildMain.class);
            List<Path> readable = new ArrayList<>(path);
            readable.addAll(List.of(archive.file(), folder));
            return new ChildCommand(sandbox.isEmpty() ? words : sandbox.get().wrap(words, readable, folder), folder);
        }
    }

    /**
     * A runner whose children have this heap, and JUnit if there are tests to run.
     *
     * @param optimises whether to let Java's optimising compiler run. It doubles the cost of a short run.
     */
    public Runner(int memoryMb, Optional<TestFiles> tests, boolean optimises) {
        try {
            List<Path> classPath = classPath(tests.isPresent());
            Child child = new Child(optionsFor(memoryMb, optimises), classPath,
                    tests.isPresent() ? ClassArchive.CHILD_WITH_JUNIT : ClassArchive.CHILD, scratchFolder());
            Optional<TestFiles> visible = tests.isEmpty() ? tests : Optional.of(tests.get().copyOfThePublicPart());
            Optional<Sandbox> sandbox = Sandbox.find().filter(found -> !ClassArchive.isTraining());
            sandboxed = sandbox.isPresent() && starts(child.command(visible, sandbox));
            Optional<Sandbox> working = sandboxed ? sandbox : Optional.empty();
            command = child.command(visible, working);
            withHiddenData = tests.isPresent() && tests.get().hasHiddenData() ? child.command(tests, working) : command;
            remedy = sandboxed || sandbox.isEmpty() ? Optional.empty() : sandbox.get().remedy(Sandbox.APPARMOR_SETTING);
        } catch (IOException e) {
            throw new GraderFault("Cannot prepare the files that solvers are run with", e);
        }
    }

    private static Path scratchFolder() throws IOException {
        Path folder = Files.createTempDirectory("scratch").toRealPath();
        folder.toFile().deleteOnExit();
        return folder;
    }

    private static List<String> optionsFor(int memoryMb, boolean optimises) {
        return List.of("-Xmx" + memoryMb + "m", "-XX:MaxMetaspaceSize=128m", "-Xmn12m",
                optimises ? "-XX:-OmitStackTraceInFastThrow" : "-XX:TieredStopAtLevel=1", "-XX:ActiveProcessorCount=2",
                // Identity hashes are counted out and not drawn, so a HashSet has the same order on every run.
                "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3",
                "-Duser.language=en", "-Duser.timezone=UTC", "-Djava.awt.headless=true");
    }

    /** All that a child has of the kit is the library, and the runtime module: no secret. */
    public static List<Path> classPath(boolean withJUnit) throws IOException {
        Path jar = Cache.file("child.jar",
                draft -> Jars.writeAll(draft, List.of(CodeLocation.ofLibrary(), CodeLocation.of(ChildMain.class))));
        return Stream.concat(Stream.of(jar), withJUnit ? Jars.junit().stream() : Stream.of()).toList();
    }

    /** Whether the children run under bubblewrap. */
    public boolean isSandboxed() {
        return sandboxed;
    }

    /** How to make bubblewrap work, if it does not and the reason is known. */
    public Optional<String> sandboxRemedy() {
        return remedy;
    }

    /** A session with this program, which the caller closes. */
    public Session open(Program program) {
        return new Session(command, withHiddenData,
                new Job(program.classFiles(), program.entry().solver(), program.entry().companion()));
    }

    // Some hosts, and most containers, have bubblewrap but refuse it the namespaces that it needs.
    private static boolean starts(ChildCommand command) {
        for (int tries = 0; tries < Deadline.TRIES; tries++) {
            try {
                Optional<ChildProcess> child = ChildProcess.start(command, NOTHING);
                if (child.isPresent()) {
                    child.get().close();
                    return true;
                }
            } catch (GraderFault refused) {
                return false;
            }
        }
        throw new GraderFault("The sandbox was held up or killed each time that it started.");
    }
}
