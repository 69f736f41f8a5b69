package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Verdict;
import sudoku.grader.intake.Intake;
import sudoku.grader.kinds.refereed.RefereedKind;
import sudoku.grader.loading.Assignments;
import sudoku.referee.Referee;

/** The referees of the kit's assignments, and other people's puzzles for them, which are not part of the kit. */
final class ShippedReferees {
    private ShippedReferees() {
    }

    static Referee of(String assignment, String type) {
        RefereedKind kind = (RefereedKind) Assignments.named(assignment).kind().orElseThrow();
        Map<String, byte[]> classFiles = kind.code().get().classFiles();
        ClassLoader loader = new ClassLoader(Referee.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classFiles.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
            }
        };
        try {
            return loader.loadClass(type).asSubclass(Referee.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** The grids of a file in the folder that {@code -Dpuzzles} names. Each starts with its size. */
    static List<String> publicGrids(String file) throws IOException {
        return List.of(Files.readString(Path.of(System.getProperty("puzzles"), "other", file)).strip().split("\n\n"));
    }

    /** How many of the puzzles the assignment's model solution solves under the grader, in 5 s each. */
    static long solvedByTheModel(String name, String referee, List<String> puzzles, Path folder) throws IOException {
        Assignment shipped = Assignments.named(name);
        Files.copy(shipped.folder().path().resolve(referee), folder.resolve(referee));
        Path files = Files.createDirectory(folder.resolve("puzzles"));
        for (int index = 0; index < puzzles.size(); index++) {
            Files.writeString(files.resolve(index + ".txt"), puzzles.get(index));
        }
        Assignment assignment = Assignments.read(Students.writeAssignment(folder, """
                format: 1
                title: Public puzzles
                referee: %s
                limits: {cpu-seconds: 5, memory-mb: 256}
                puzzles: [{name: all, file: puzzles, points: 100}]""".formatted(referee)));
        List<Verdict> verdicts = Grader.prepare(ProblemSet.of(assignment, "secret"), Students.COMPILERS)
                .resultOf(Intake.of(assignment).readOne(shipped.folder().solution())).grade().verdicts();
        assertThat(verdicts).hasSameSizeAs(puzzles);
        long solved = verdicts.stream().filter(Verdict::credited).count();
        System.out.println(name + ": the model solves " + solved + " of " + puzzles.size() + ".");
        return solved;
    }
}
