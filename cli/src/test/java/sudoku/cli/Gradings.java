package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;

/**
 * A class that is set the tiny assignment, and its results, all within one folder.
 *
 * @param grader runs {@code grade} with the arguments that it is given
 */
record Gradings(Path folder, Function<Object[], Invocation> grader) {
    static final String RIGHT = Students.TINY_SOLVER;
    static final String IDLE = RIGHT.replace("== 4", "== 0");

    Gradings(Path folder) {
        this(folder, Invocation::warmGrade);
    }

    Gradings handIn(Object... files) throws IOException {
        Uploads.write(folder.resolve("class"), files);
        return this;
    }

    Invocation grade(Object... options) throws IOException {
        return gradeFrom("class", options);
    }

    /** Grades another download, which is given by its path within the folder. */
    Invocation gradeFrom(String download, Object... options) throws IOException {
        return regrade(Stream.concat(Stream.of(folder.resolve(download)), Stream.of(options)).toArray());
    }

    /** Grades with no SUBMISSIONS. */
    Invocation regrade(Object... options) throws IOException {
        if (Files.notExists(folder.resolve("tiny"))) {
            Students.writeAssignment(folder.resolve("tiny"), Students.TINY);
        }
        return grader.apply(Stream.concat(Stream.of("--assignment", folder.resolve("tiny"), "--out",
                out("")), Stream.of(options)).toArray());
    }

    /** Writes files anywhere within the folder. */
    Gradings write(Object... files) throws IOException {
        Uploads.write(folder, files);
        return this;
    }

    /** Writes a roster or a worksheet. */
    Path sheet(String csv) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "sheet", ".csv"), csv);
    }

    /** A student's row of grades.csv. */
    String rowOf(String student) throws IOException {
        return rows("grades.csv").stream().filter(row -> row.startsWith(student + ",")).findFirst().orElseThrow();
    }

    /** Each row of grades.csv as its student and score, such as {@code s1,30}. */
    List<String> scores() throws IOException {
        return rows("grades.csv").stream().map(row -> row.replaceFirst("^([^,]*,[^,]*),.*", "$1")).toList();
    }

    /** The whole text of each of these result files. */
    List<String> texts(String... names) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String name : names) {
            texts.add(Files.readString(out(name)));
        }
        return texts;
    }

    Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    /** A result file's lines under its header. */
    List<String> rows(String name) throws IOException {
        return Files.readAllLines(out(name)).stream().skip(1).toList();
    }
}
