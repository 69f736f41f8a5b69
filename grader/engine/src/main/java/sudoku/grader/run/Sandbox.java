package sudoku.grader.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.grader.jvm.Jvm;

/**
 * Wraps a command in bubblewrap. The process then has no network, sees no other process, can write only to a
 * temporary folder that ends with it, and can read only the system's libraries, the JDK and the files that it is given.
 */
record Sandbox(Path bubblewrap) {
    static final Path APPARMOR_SETTING = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private static final List<String> SYSTEM =
            List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/nix/store");

    /** The sandbox, if bubblewrap is on the PATH or beside the JDK in a conda environment. It may still not work. */
    static Optional<Sandbox> find() {
        Stream<Path> onPath = Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .filter(folder -> folder.startsWith("/")).map(Path::of);
        return Stream.concat(onPath, Stream.of(Jvm.home().resolve("../../bin")))
                .map(folder -> folder.resolve("bwrap"))
                .filter(Files::isExecutable)
                .findFirst().map(Sandbox::new);
    }

    /**
     * Why it is refused, and what to do, if the reason is Ubuntu's.
     *
     * @param setting the kernel's switch by which AppArmor keeps namespaces from programs that have no profile
     */
    Optional<String> remedy(Path setting) throws IOException {
        boolean restricted = Files.isReadable(setting) && Files.readAllLines(setting).contains("1");
        return !restricted ? Optional.empty() : Optional.of("AppArmor keeps bubblewrap from making namespaces here."
                + " To allow it, put the line 'abi <abi/4.0>, profile bwrap " + bubblewrap.toRealPath()
                + " flags=(unconfined) { userns, }' in /etc/apparmor.d/bwrap,"
                + " and run 'sudo systemctl reload apparmor'.");
    }

    List<String> wrap(List<String> command, List<Path> readable, Path folder) throws IOException {
        List<String> wrapped = new ArrayList<>(List.of(bubblewrap.toString(), "--unshare-all", "--die-with-parent",
                "--new-session", "--cap-drop", "ALL", "--proc", "/proc", "--tmpfs", "/tmp", "--chdir",
                folder.toString()));
        for (String path : Stream.of(SYSTEM.stream(), jdk(), readable.stream().map(Path::toString))
                .flatMap(paths -> paths).toList()) {
            wrapped.addAll(List.of("--ro-bind-try", path, path));
        }
        for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
            wrapped.addAll(List.of("--dev-bind", device, device));
        }
        wrapped.addAll(List.of("--remount-ro", "/", "--"));
        wrapped.addAll(command);
        return wrapped;
    }

    /**
     * The JDK, and what lies outside it: Debian links to its settings in /etc, and conda's uses libraries beside it.
     */
    private static Stream<String> jdk() throws IOException {
        List<Path> parts = new ArrayList<>(List.of(Jvm.home()));
        Path settings = Jvm.home().resolve("conf/security/java.security").toRealPath();
        if (!settings.startsWith(Jvm.home())) {
            parts.add(settings.getParent().getParent());
        }
        if (Files.isDirectory(Jvm.home().resolve("../../conda-meta"))) {
            parts.add(Jvm.home().getParent());
        }
        return parts.stream().map(Path::toString);
    }
}
