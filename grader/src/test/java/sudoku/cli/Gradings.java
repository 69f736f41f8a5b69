package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/** A class that is set the tiny assignment, and its results, all within one folder. */
record Gradings(Path folder) {
    static final String RIGHT = Students.TINY_SOLVER;
    static final String IDLE = RIGHT.replace("== 4", "== 0");

    Gradings handIn(Object... files) throws IOException {
        Uploads.write(folder.resolve("class"), files);
        return this;
    }

    Invocation grade(Object... options) throws IOException {
        if (Files.notExists(folder.resolve("tiny"))) {
            Students.writeAssignment(folder.resolve("tiny"), Students.TINY);
        }
        return Invocation.course(Stream.concat(Stream.of("grade", folder.resolve("class"), "--assignment",
                folder.resolve("tiny"), "--out", out("")), Stream.of(options)).toArray());
    }

    Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    /** A result file's lines under its header. */
    List<String> rows(String name) throws IOException {
        return Files.readAllLines(out(name)).stream().skip(1).toList();
    }
}
