package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.canvasExport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.RunLog;
import sudoku.common.errors.GraderFault;
import sudoku.grader.intake.OldResults;

/**
 * Plays random terms on Canvas: downloads, late files, sheets, slips, undos and runs that are killed. The seeds are
 * fixed, and a failure prints the moves that led to it.
 */
class RandomTermsTest {
    private static final List<String> NAMES = List.of("ash", "birch", "cedar", "dale", "elm", "fir");
    private static final int MOVES = 25;

    private final List<String> moves = new ArrayList<>();
    /** The files that Canvas has, by student. */
    private final Map<Integer, SourceFile> onCanvas = new TreeMap<>();
    private final Map<Integer, String> gradebook = new TreeMap<>();
    private final List<String> adjustments = new ArrayList<>();
    private final List<Download> downloads = new ArrayList<>();
    /** All the code that any run has taken in. */
    private final Set<String> received = new HashSet<>();
    /** What grades.csv had after each run that can be undone; nothing for a run that was killed. */
    private final Map<Long, String> gradesAfterRun = new HashMap<>();
    private Random random;
    private Gradings course;
    private int serial;

    private record Download(String path, List<String> code) { }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noUploadIsLostNoHeldScoreIsPostedAndUndoRestoresTheGrades(long seed, @TempDir Path folder) throws IOException {
        random = new Random(seed);
        course = new Gradings(folder).assign("late: {per-day: 2}");
        IntStream.range(0, NAMES.size() - 1).forEach(this::handIn);
        grade(download());
        while (moves.size() < MOVES) {
            switch (random.nextInt(11)) {
                case 0, 1 -> resubmit(1 + random.nextInt(2));
                case 2 -> grade(lateFile());
                case 3 -> adjust();
                case 4 -> resubmit(NAMES.size());
                case 5 -> grade(downloads.get(random.nextInt(downloads.size())));
                case 6 -> run(List.of(), "--accept", id(random.nextInt(NAMES.size())), "--roster", export());
                case 7 -> run(List.of(), "--drop", id(random.nextInt(NAMES.size())));
                case 8 -> upload();
                default -> undo();
            }
        }
    }

    private void resubmit(int students) throws IOException {
        random.ints(students, 0, NAMES.size()).forEach(this::handIn);
        grade(download());
    }

    private void adjust() throws IOException {
        adjustments.add(id(random.nextInt(NAMES.size())) + "," + (random.nextInt(9) - 4) + ",Reason " + ++serial);
        course.adjust(adjustments.toArray(String[]::new));
        moves.add("adjust " + adjustments);
        if (random.nextBoolean()) {
            run(List.of(), "--roster", export());
        }
    }

    /** Imports canvas.csv, if there is one. Now and then a grade is given by hand as well. */
    private void upload() throws IOException {
        course.postedToCanvas().forEach(row -> gradebook.put(Integer.parseInt(row.split(",")[0]), row.split(",")[1]));
        if (random.nextInt(3) == 0) {
            gradebook.put(id(random.nextInt(NAMES.size())), Integer.toString(random.nextInt(31)));
        }
        moves.add("upload " + gradebook);
    }

    private void undo() throws IOException {
        moves.add("undo");
        Invocation undo = course.regrade("--undo");
        long run = lastRun();
        if (run == 0) {
            assertThat(course.out("grades.csv")).as("%s", moves).doesNotExist();
            grade(download());
            return;
        }
        assertThat(undo.exitCode()).as("%s: %s", moves, undo.err()).isZero();
        if (gradesAfterRun.containsKey(run)) {
            assertThat(course.out("grades.csv")).as("%s", moves).hasContent(gradesAfterRun.get(run));
        }
        assertThat(course.out("canvas.csv")).as("%s", moves).doesNotExist();
        checkResults();
    }

    private void grade(Download download) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of(course.folder().resolve(download.path())));
        if (random.nextInt(4) > 0 || lastRun() == 0) {
            arguments.addAll(List.of("--roster", export()));
        }
        if (random.nextBoolean()) {
            arguments.add("--confirm");
        }
        run(download.code(), arguments.toArray());
    }

    private void run(List<String> code, Object... arguments) throws IOException {
        AtomicInteger stepsLeft = new AtomicInteger(random.nextInt(5) == 0 && lastRun() > 0 ? random.nextInt(7) : 999);
        moves.add(Stream.of(arguments).map(each -> Path.of(each.toString()).getFileName()).toList() + " " + stepsLeft);
        Runnable mayKill = () -> {
            if (stepsLeft.getAndDecrement() <= 0) {
                throw new GraderFault("Killed.");
            }
        };
        long before = lastRun();
        Invocation run = course.interrupting(mayKill, mayKill).regrade(arguments);
        course.interrupting(() -> { }, () -> { });
        if (run.exitCode() == 2) {
            assertThat(run.err()).as("%s", moves).containsAnyOf("--confirm", "would leave nobody");
            assertThat(lastRun()).as("%s", moves).isEqualTo(before);
            return;
        }
        received.addAll(code);
        if (run.exitCode() == 1) {
            assertThat(run.err()).as("%s", moves).endsWith("Killed.");
            assertThat(course.out("canvas.csv")).as("%s", moves).doesNotExist();
            return;
        }
        String grades = course.texts("grades.csv").get(0);
        assertThat(gradesAfterRun.computeIfAbsent(lastRun(), any -> grades)).as("%s", moves).isEqualTo(grades);
        checkResults();
    }

    private void checkResults() throws IOException {
        assertThat(codeInTheFolder()).as("%s", moves).containsAll(received);
        Map<String, String> pending = course.pending();
        for (String row : course.postedToCanvas()) {
            String id = row.split(",")[0];
            assertThat(pending).as("%s", moves).doesNotContainKey(id);
            assertThat(course.scores()).as("%s", moves).contains(row);
            // Whatever the grader says of it, planted doubt must have been shown and settled before it is posted.
            if (Files.isDirectory(course.out("sources/" + id)) && codeIn("sources/" + id).toString().contains("flag")) {
                assertThat(moves.toString()).containsAnyOf("--accept, " + id, id + ",");
            }
        }
    }

    private void handIn(int student) {
        String late = random.nextInt(6) == 0 ? "_LATE_" : "_";
        String code = newCode();
        onCanvas.put(student, new SourceFile(NAMES.get(student) + late + id(student) + "_" + serial + "_Mine.java",
                code));
    }

    private Download download() throws IOException {
        String path = "download-" + downloads.size();
        for (SourceFile file : onCanvas.values()) {
            course.write(path + "/" + file.path(), file.text());
        }
        downloads.add(new Download(path, onCanvas.values().stream().map(SourceFile::text).toList()));
        return downloads.get(downloads.size() - 1);
    }

    private Download lateFile() throws IOException {
        String code = newCode();
        String path = "mail-" + serial + "/" + id(random.nextInt(NAMES.size())) + ".java";
        course.write(path, code);
        return new Download(path, List.of(code));
    }

    private String newCode() {
        return Gradings.solving(random.nextInt(4)) + (random.nextInt(4) == 0 ? " // flag NOT_RUN" : "") + " // "
                + ++serial;
    }

    private Path export() throws IOException {
        return course.sheet(canvasExport(IntStream.range(0, NAMES.size())
                .mapToObj(student -> id(student) + "," + NAMES.get(student) + ","
                + gradebook.getOrDefault(id(student), ""))
                .toArray(String[]::new)));
    }

    private static int id(int student) {
        return 501 + student;
    }

    private long lastRun() {
        if (Files.notExists(course.out(OldResults.RECORD))) {
            return 0;
        }
        try (ClassRecord record = ClassRecord.open(course.out(OldResults.RECORD))) {
            return record.runs().last().map(RunLog.Run::id).orElse(0L);
        }
    }

    private List<String> codeInTheFolder() throws IOException {
        return Stream.concat(codeIn("sources").stream(), codeIn("earlier").stream()).toList();
    }

    private List<String> codeIn(String place) throws IOException {
        if (Files.notExists(course.out(place))) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(course.out(place))) {
            return files.filter(Files::isRegularFile).map(file -> Uncheck.get(() -> Files.readString(file))).toList();
        }
    }
}
