package sudoku.grader.run;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import sudoku.Solver;
import sudoku.grader.compile.CodeLocation;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.run.child.ChildMain;

/** Makes the one jar that a child sees: the {@code sudoku} package and the child's own code. No solver is in it. */
final class ChildClassPath {
    private ChildClassPath() {
    }

    /** Writes the jar to a temporary file, which the caller deletes. */
    static Path create() {
        try {
            Path file = Files.createTempFile("sudoku-child-", ".jar");
            file.toFile().deleteOnExit();
            try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
                copyPackageOf(Solver.class, jar);
                copyPackageOf(ChildMain.class, jar);
            }
            return file;
        } catch (IOException e) {
            throw new GraderFault("Cannot write a temporary file", e);
        }
    }

    private static void copyPackageOf(Class<?> member, JarOutputStream jar) throws IOException {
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

    private static void copyClasses(Path root, String folder, JarOutputStream jar) throws IOException {
        try (DirectoryStream<Path> classFiles = Files.newDirectoryStream(root.resolve(folder), "*.class")) {
            for (Path classFile : classFiles) {
                jar.putNextEntry(new JarEntry(folder + "/" + classFile.getFileName()));
                Files.copy(classFile, jar);
            }
        }
    }
}
