package sudoku.cli.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import sudoku.common.Kit;
import sudoku.common.files.Bundle;
import sudoku.grader.jvm.CodeLocation;
import tech.tablesaw.api.Table;

/** The part of the kit that runs: the launcher, and the jars that it starts. */
public final class KitProgram {
    /** The jar whose manifest names all the others. */
    public static final String MAIN_JAR = "lib/" + Kit.MAIN_JAR;

    private KitProgram() {
    }

    /** The launcher and its jars, laid out as in the installable archive. */
    public static Bundle of(Kit kit) throws IOException {
        Bundle bundle = new Bundle();
        for (String name : List.of("course", "scripts/setup.sh", "environment.yml", "LICENSE")) {
            bundle.add(name, kit.home().resolve(name));
        }
        String mainJar = Path.of(MAIN_JAR).getFileName().toString();
        try (JarFile main = new JarFile(kit.jars().resolve(mainJar).toFile())) {
            String classPath = main.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            for (String jar : (mainJar + " " + classPath).split(" ")) {
                // SQLite is large, and only a class's record needs it.
                if (!jar.contains("/sqlite-jdbc-")) {
                    bundle.add("lib/" + jar, bytesOf(kit.jars().resolve(jar)));
                }
            }
        }
        return bundle;
    }

    /** Whole, fastutil would be a third of the kit. Only tablesaw uses it, and only a small part. */
    static byte[] bytesOf(Path jar) throws IOException {
        return jar.getFileName().toString().startsWith("fastutil-") ? TrimmedJar.of(jar, CodeLocation.of(Table.class))
                : Files.readAllBytes(jar);
    }
}
