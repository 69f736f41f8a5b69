package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.common.Kit;
import sudoku.grader.workspace.Workspace;

/** A JupyterLab on loopback that has the kit's settings and lessons, and keeps all its state in a scratch folder. */
record LabServer(Process process, String origin, String token, Path folder) implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("(http://127\\.0\\.0\\.1:\\d+)/\\S*\\?token=(\\w+)\\s");

    static LabServer start(Jupyter jupyter) throws IOException, InterruptedException {
        Path notebooks = Kit.current().home().resolve("notebooks");
        Workspace workspace = new Workspace(jupyter.scratch().resolve("my-lessons"));
        workspace.handOutAll(Kit.current());
        Path log = jupyter.scratch().resolve("lab.log");
        ProcessBuilder lab = jupyter.python("-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1",
                "--port=0");
        lab.environment().put("JUPYTER_CONFIG_PATH", notebooks.resolve("jupyter").toString());
        lab.environment().put("JUPYTER_CONFIG_DIR", jupyter.scratch().resolve("config").toString());
        lab.environment().put("JUPYTER_DATA_DIR", jupyter.scratch().resolve("data").toString());
        Process process = lab.directory(workspace.folder().toFile())
                .redirectErrorStream(true).redirectOutput(log.toFile()).start();
        for (int tenths = 0; tenths < 600 && process.isAlive(); tenths++) {
            Matcher address = ADDRESS.matcher(Files.readString(log));
            if (address.find()) {
                return new LabServer(process, address.group(1), address.group(2), workspace.folder());
            }
            Thread.sleep(100);
        }
        process.destroy();
        throw new IOException("JupyterLab did not start:\n" + Files.readString(log));
    }

    /** The address that opens this file, and no other. */
    String urlOf(String file) {
        return origin + "/lab/workspaces/" + UUID.randomUUID() + "/tree/" + file + "?token=" + token;
    }

    /** Asked to end, the server shuts its kernels down first. */
    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
