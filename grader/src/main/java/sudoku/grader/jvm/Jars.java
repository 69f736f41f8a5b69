package sudoku.grader.jvm;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.grader.errors.GraderFault;
import sudoku.logic.PencilMarks;
import sudoku.methods.CellDomains;
import sudoku.puzzles.Puzzle;

/** Jars of the kit's own packages, made from the running code so that they cannot go stale; and JUnit's jars. */
public final class Jars {
    /** A class from each package of the library that has something which a solver may use. */
    public static final List<Class<?>> FOR_SOLVERS =
            List.of(Solver.class, Picture.class, Puzzle.class, CellDomains.class, PencilMarks.class);

    /** A class from each of JUnit's jars. By name, so that only an assignment with tests pays for loading them. */
    private static final List<String> JUNIT = List.of("org.junit.jupiter.api.Test",
            "org.junit.jupiter.params.ParameterizedTest", "org.junit.jupiter.engine.JupiterTestEngine",
            "org.junit.platform.launcher.Launcher", "org.junit.platform.engine.TestEngine",
            "org.junit.platform.commons.JUnitException", "org.opentest4j.TestAbortedException",
            "org.apiguardian.api.API");

    private Jars() {
    }

    /** Writes a jar with the packages of these classes, and not their subpackages. */
    public static void write(Path file, List<Class<?>> members) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            jar.setLevel(Deflater.NO_COMPRESSION);
            for (Class<?> member : members) {
                Path source = CodeLocation.of(member);
                String folder = member.getPackageName().replace('.', '/');
                if (Files.isDirectory(source)) {
                    copyClasses(source, folder, jar);
                } else {
                    try (FileSystem sourceJar = FileSystems.newFileSystem(source)) {
                        copyClasses(sourceJar.getPath("/"), folder, jar);
                    }
                }
            }
        }
    }

    /** The jars that compiling and running JUnit 5 tests takes. */
    public static List<Path> junit() {
        return JUNIT.stream().flatMap(name -> {
            try {
                return Stream.of(CodeLocation.of(Class.forName(name, false, Jars.class.getClassLoader())));
            } catch (ClassNotFoundException e) {
                throw new GraderFault("JUnit is missing from the kit", e);
            }
        }).toList();
    }

    private static void copyClasses(Path root, String folder, JarOutputStream jar) throws IOException {
        try (DirectoryStream<Path> classFiles = Files.newDirectoryStream(root.resolve(folder), "*.class")) {
            for (Path classFile : classFiles) {
                jar.putNextEntry(new JarEntry(folder + "/" + classFile.getFileName()));
                Files.copy(classFile, jar);
            }
        }
    }
}
