package sudoku.cli.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.jvm.Fingerprint;

/** Finds a copy of a hidden file among those that students get. A link to one is refused elsewhere. */
final class CopiedSecrets {

    private CopiedSecrets() {
    }

    /** It is an error if a public puzzle, the starter, a data file or a library has the very bytes of a hidden file. */
    static void refuseIn(Assignment assignment) throws IOException {
        AssignmentFolder folder = assignment.folder();
        Map<String, Path> secrets = byContent(folder.hiddenTests());
        for (Path hidden : AssignmentCopy.hiddenFilesOf(assignment)) {
            secrets.putAll(byContent(hidden));
        }
        for (Path place : AssignmentCopy.publicFilesOf(assignment)) {
            for (Path file : byContent(place).values()) {
                refuse(file.toString(), Files.readAllBytes(file), secrets);
            }
        }
        // A starter may well share a source file with the model solution, or a helper with the hidden tests.
        for (Map.Entry<String, byte[]> file : new Bundle().addIfPresent("", folder.starter()).files().entrySet()) {
            if (!file.getKey().endsWith(".java")) {
                refuse(folder.starter().resolve(file.getKey()).toString(), file.getValue(), secrets);
            }
        }
        secrets.putAll(byContent(folder.solution()));
        for (Path file : folder.suppliedFiles().values()) {
            refuse(file.toString(), Files.readAllBytes(file), secrets);
            if (file.toString().endsWith(".jar")) {
                refuseInAJar(file, secrets);
            }
        }
    }

    private static void refuseInAJar(Path jar, Map<String, Path> secrets) throws IOException {
        try (ZipInputStream entries = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                refuse(entry.getName() + " in " + jar, entries.readAllBytes(), secrets);
            }
        }
    }

    private static void refuse(String name, byte[] bytes, Map<String, Path> secrets) {
        Path secret = secrets.get(new Fingerprint().add(bytes).toString());
        if (secret != null && bytes.length > 0) {
            throw new BadInputException("Students would get " + name + ", which is a copy of " + secret + ". Delete the"
                    + " first if it is a secret. If not, use it in place of the second.");
        }
    }

    /** The file, or all the files of the folder, by a fingerprint of their bytes. */
    private static Map<String, Path> byContent(Path place) throws IOException {
        if (Files.isRegularFile(place)) {
            return new HashMap<>(Map.of(new Fingerprint().add(Files.readAllBytes(place)).toString(), place));
        }
        Map<String, Path> files = new HashMap<>();
        for (Map.Entry<String, byte[]> file : new Bundle().addIfPresent("", place).files().entrySet()) {
            files.put(new Fingerprint().add(file.getValue()).toString(), place.resolve(file.getKey()));
        }
        return files;
    }
}
