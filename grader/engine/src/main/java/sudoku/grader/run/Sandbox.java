package sudoku.grader.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.jvm.Jvm;

/**
 * Wraps a command in bubblewrap. The process then has no network, sees no other process, can write only to a
 * temporary folder that ends with it, and can read only the system's libraries, the JDK and the files that it is given.
 */
record Sandbox(Path bubblewrap) {
    static final Path APPARMOR_SETTING = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");

    private static final List<String> SYSTEM_LIBRARIES =
            List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/nix/store");
    private static final List<String> DEVICES = List.of("/dev/null", "/dev/random", "/dev/urandom");

    /** The sandbox, if bubblewrap is on the PATH or beside the JDK in a conda environment. It may still not work. */
    static Optional<Sandbox> find() {
        List<Path> folders = new ArrayList<>();
        for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)) {
            if (folder.startsWith("/")) {
                folders.add(Path.of(folder));
            }
        }
        folders.add(Jvm.home().resolve("../../bin"));
        for (Path folder : folders) {
            Path program = folder.resolve("bwrap");
            if (Files.isExecutable(program)) {
                return Optional.of(new Sandbox(program));
            }
        }
        return Optional.empty();
    }

    /**
     * Why it is refused, and what to do, if the reason is Ubuntu's.
     *
     * @param setting the kernel's switch by which AppArmor keeps namespaces from programs that have no profile
     */
    Optional<String> remedy(Path setting) throws IOException {
        boolean restricted = Files.isReadable(setting) && Files.readAllLines(setting).contains("1");
        if (!restricted) {
            return Optional.empty();
        }
        return Optional.of("AppArmor keeps bubblewrap from making namespaces here."
                + " To allow it, put the line 'abi <abi/4.0>, profile bwrap " + bubblewrap.toRealPath()
                + " flags=(unconfined) { userns, }' in /etc/apparmor.d/bwrap,"
                + " and run 'sudo systemctl reload apparmor'.");
    }

    /** What runs the command in the sandbox, in this working directory and with these files to read. */
    List<String> wrap(List<String> command, List<Path> readable, Path folder) throws IOException {
        List<String> wrapped = new ArrayList<>();
        wrapped.add(bubblewrap.toString());
        wrapped.addAll(List.of("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
        wrapped.addAll(List.of("--proc", "/proc", "--tmpfs", "/tmp", "--chdir", folder.toString()));
        List<Path> readOnly = new ArrayList<>(SYSTEM_LIBRARIES.stream().map(Path::of).toList());
        readOnly.addAll(jdkFolders());
        readOnly.addAll(readable);
        for (Path path : readOnly) {
            wrapped.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
        }
        for (String device : DEVICES) {
            wrapped.addAll(List.of("--dev-bind", device, device));
        }
        wrapped.addAll(List.of("--remount-ro", "/", "--"));
        wrapped.addAll(command);
        return wrapped;
    }

    /** The JDK, and any folder outside it that it needs. */
    private static List<Path> jdkFolders() throws IOException {
        List<Path> folders = new ArrayList<>();
        folders.add(Jvm.home());
        // Debian's JDK links to its settings in /etc.
        Path settings = Jvm.home().resolve("conf/security/java.security").toRealPath();
        if (!settings.startsWith(Jvm.home())) {
            folders.add(settings.getParent().getParent());
        }
        // Conda's JDK uses the libraries beside it.
        if (Files.isDirectory(Jvm.home().resolve("../../conda-meta"))) {
            folders.add(Jvm.home().getParent());
        }
        return folders;
    }
}
