package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import sudoku.classroom.receive.ResultsFolderFinder;
import sudoku.classroom.receive.RunOptions;
import sudoku.classroom.receive.SiteOptions;
import sudoku.classroom.term.TermGrades;
import sudoku.classroom.term.TermPart;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TerminalText;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;
import sudoku.grader.results.Language;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;

/** A class that is set the tiny assignment, and its results, all within one folder. No code is ever run. */
final class Gradings {
    static final String RIGHT = Students.TINY_SOLVER;
    static final String IDLE = RIGHT.replace("== 4", "== 0");
    static final String CANNOT_RUN = IDLE + " // flag NOT_RUN";

    private final Path folder;
    private final String results;
    private Runnable beforeEachGrade = () -> { };
    private Runnable afterEachStudent = () -> { };

    Gradings(Path folder) {
        this(folder, "out");
    }

    Gradings(Path folder, String results) {
        this.folder = folder;
        this.results = results;
    }

    /** Code that solves so many of the three puzzles, for ten points each. */
    static String solving(int puzzles) {
        return IDLE + " // solves " + puzzles;
    }

    /** Canvas's export of one assignment that is out of 30. Each student is given as "ID,NAME,CELL". */
    static String canvasExport(String... students) {
        return Stream.of(students).map(row -> row.split(",", -1))
                .map(cells -> cells[1] + "," + cells[0] + ",A," + cells[2] + "\n")
                .collect(Collectors.joining("", "Student,ID,Section,Lab (77)\nPoints Possible,,,30\n", ""));
    }

    static Path writeAssignment(Path place, String yaml) throws IOException {
        return Uploads.write(place, Kit.ASSIGNMENT_FILE, yaml);
    }

    Path folder() {
        return folder;
    }

    /** Has each later run do these, which may end it. */
    Gradings interrupting(Runnable beforeAGrade, Runnable afterAStudent) {
        beforeEachGrade = beforeAGrade;
        afterEachStudent = afterAStudent;
        return this;
    }

    Gradings handIn(Object... files) throws IOException {
        Uploads.write(folder.resolve("class"), files);
        return this;
    }

    /** Writes files anywhere within the folder. */
    Gradings write(Object... files) throws IOException {
        Uploads.write(folder, files);
        return this;
    }

    /** Fills in adjustments.csv with these rows. */
    Gradings adjust(String... rows) throws IOException {
        return write(results + "/adjustments.csv", "student,points,reason\n" + String.join("\n", rows));
    }

    /** Adds these lines to the assignment's file. */
    Gradings assign(String yaml) throws IOException {
        writeAssignment(folder.resolve("tiny"), Students.TINY + yaml);
        return this;
    }

    /** Writes a roster or a worksheet. */
    Path sheet(String csv) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "sheet", ".csv"), csv);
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
            assign("");
        }
        return run(Stream.concat(Stream.of("--assignment", folder.resolve("tiny"), "--out", out("")),
                Stream.of(options)).toArray());
    }

    /** Runs {@code grade} with just these arguments. Results go to results/ within the folder by default. */
    Invocation run(Object... arguments) {
        StringBuffer told = new StringBuffer();
        RunListener listener = new RunListener() {
            @Override
            public void onNews(String sentence) {
                told.append(TerminalText.of(sentence)).append('\n');
            }

            @Override
            public void onStudentDone(int students) {
                afterEachStudent.run();
            }
        };
        try {
            new ClassRun(optionsIn(arguments), new ResultsFolderFinder(Kit.current(), folder.resolve("results")),
                    problemSet -> new StandInGrader(problemSet, beforeEachGrade), listener).run();
            assertThat(ProcessHandle.current().children().flatMap(child -> child.info().command().stream()))
                    .as("no JVM is started").noneMatch(command -> command.endsWith("java"));
            return new Invocation(0, told.toString());
        } catch (BadInputException | GraderFault e) {
            return new Invocation(e instanceof GraderFault ? 1 : 2, told + e.getMessage());
        }
    }

    /** A student's row of grades.csv. */
    String rowOf(String student) throws IOException {
        return rows("grades.csv").stream().filter(row -> row.startsWith(student + ",")).findFirst().orElseThrow();
    }

    /** Each student's cell in a column of grades.csv, unless it is empty. */
    Map<String, String> column(String heading) {
        Sheet sheet = Sheet.read(out("grades.csv"), TextDecoder.SILENT, row -> row.line() == 1, "");
        return sheet.rows().stream().filter(row -> !sheet.text(row, heading).isEmpty())
                .collect(Collectors.toMap(row -> sheet.text(row, "student"), row -> sheet.text(row, heading)));
    }

    /** Why each student's score is not final. */
    Map<String, String> pending() {
        return column("pending");
    }

    /** Each row of canvas.csv as its student and grade, such as {@code 501,30}. With no such file, there are none. */
    List<String> postedToCanvas() throws IOException {
        return Files.notExists(out("canvas.csv")) ? List.of() : rows("canvas.csv").stream().skip(1)
                .map(row -> row.replaceFirst("^(\".*?\"|[^,]*),(\\w+),[^,]*,", "$2,")).toList();
    }

    /** The text of each file in a zip among the results. */
    Map<String, String> unzip(String name) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(out(name)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return files;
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
        return folder.resolve(results).resolve(name);
    }

    /** A result file's lines under its header. */
    List<String> rows(String name) throws IOException {
        return Files.readAllLines(out(name)).stream().skip(1).toList();
    }

    /** The rows of term.csv for these results, with equal weights. */
    static List<String> term(Gradings... parts) {
        List<TermPart> read = Stream.of(parts).map(part -> TermPart.in(part.out(""), 1, false)).toList();
        return Csv.of(TermGrades.of(read, 50, sentence -> { }).toTable()).lines().skip(1).toList();
    }

    private static RunOptions optionsIn(Object... arguments) {
        Map<String, String> values = new HashMap<>();
        Set<RunOptions.Switch> switches = new HashSet<>();
        Iterator<String> words = Stream.of(arguments).map(Object::toString).iterator();
        while (words.hasNext()) {
            String word = words.next();
            if (word.matches("--(undo|confirm|afresh)")) {
                switches.add(RunOptions.Switch.valueOf(word.substring(2).toUpperCase(Locale.ROOT)));
            } else if (word.startsWith("--")) {
                values.put(word.substring(2), words.next());
            } else {
                values.put("submissions", word);
            }
        }
        Function<String, Optional<String>> value = name -> Optional.ofNullable(values.get(name));
        SiteOptions site = new SiteOptions(value.apply("roster").map(Path::of), value.apply("moodle").map(Path::of),
                value.apply("teams").map(Path::of), value.apply("column"), value.apply("due")
                .map(OffsetDateTime::parse),
                value.apply("scale").stream().flatMap(list -> Stream.of(list.split(","))).map(Double::valueOf).toList(),
                value.apply("language").map(Language::valueOf));
        return new RunOptions(value.apply("submissions").map(Path::of), value.apply("assignment"),
                value.apply("out").map(Path::of), site, value.apply("drop").stream().toList(),
                value.apply("accept").stream().toList(), switches, TextDecoder.SILENT);
    }
}
