package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.classroom.views.Workbooks;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

class MarksAndLatenessTest {
    private static final String REPORT = "by-hand: [{name: report, points: 20, rubric: [Says why it works]}]\n";

    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new Gradings(folder);
    }

    @Test
    void aReportIsKeptAndLinkedAndNothingIsPostedUntilItIsMarked() throws IOException {
        course.assign(REPORT).handIn("山田_1_11_Mine.java", RIGHT, "山田_1_12_my report.pdf", "%PDF",
                "b_2_21_Mine.java", IDLE).grade();
        Path export = course.sheet(Gradings.canvasExport("1,山田,", "2,b,").replace("30", "50"));
        course.grade("--roster", export);
        assertThat(course.out("marks.csv"))
                .hasContent("\uFEFFstudent,name,report (of 20),report comment\n2,b,,\n1,山田,,");
        assertThat(course.out("files/1/1/my report.pdf")).hasContent("%PDF");
        assertThat(course.out("staff/1.html")).content().contains("href=\"../files/1/1/my%20report.pdf\"");
        assertThat(course.out("feedback/1.html")).content().contains("30 of 50 so far", "Not marked yet: report.");
        assertThat(course.postedToCanvas()).isEmpty();

        String marks = "student;report (of 20);report comment\n1;17,5;\"Clear, but\n<b>short</b>\"\n2;;\n";
        course.write("out/marks.csv", marks).grade("--roster", export);
        assertThat(course.postedToCanvas()).containsExactly("1,47.5");
        assertThat(course.out("feedback/1.html")).content().contains("<h1>47.5 of 50</h1>", "report: 17.5 of 20",
                "&lt;b&gt;short", "Says why it works", "The code that was graded", "implements Solver");
        assertThat(course.out("index.html")).content().contains("<b>Still to mark: report</b> (1)");
        assertThat(course.out("marks.csv")).hasContent(marks);

        course.handIn("山田_1_13_my report-1.pdf", "%PDF again").grade();
        assertThat(course.pending().get("1")).contains("the mark for report was entered before");
        assertThat(course.out("files/1/2/my report-1.pdf")).hasContent("%PDF again");
        course.write("out/marks.csv", marks.replace("17,5", "18")).regrade();
        assertThat(course.rowOf("1")).startsWith("1,48,50,").doesNotContain("outdated");
    }

    @Test
    void rostersAndMarksMayBeWorkbooksAndTheGradesAreOne() throws IOException {
        course.assign(REPORT).handIn("007/Mine.java", RIGHT).write(
                "list.xlsx", Workbooks.of(List.of(Table.create("notes", StringColumn.create("read me")),
                        Table.create("class", IntColumn.create("id", new int[] {7}),
                                StringColumn.create("name", "=山田 花子")))),
                "out/marks.xlsx", Workbooks.of(List.of(Table.create("marks", IntColumn.create("student", new int[] {7}),
                        DoubleColumn.create("report", 17.4)))));

        course.grade("--roster", course.folder().resolve("list.xlsx"));

        try (ReadableWorkbook grades = new ReadableWorkbook(course.out("grades.xlsx").toFile())) {
            assertThat(grades.getFirstSheet().read().get(1).stream().filter(Objects::nonNull).map(Cell::getValue))
                    .startsWith("007", new BigDecimal("47.4")).contains("=山田 花子");
        }
        assertThat(course.out("marks.csv")).doesNotExist();
        assertThat(course.write("out/marks.csv", "student,report\n7,3").regrade().err()).contains("Only one can count");
    }

    @ParameterizedTest
    @CsvSource({"0%, 0.85, 85%", "d-mmm, 46244, 2026-08-10T00:00", "h:mm, 46244.75, 2026-08-10T18:00"})
    void aMarkThatAWorkbookShowsAsSomethingElseIsRefused(String format, double stored, String shown)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", null)) {
            Worksheet sheet = workbook.newWorksheet("marks");
            sheet.value(0, 0, "student");
            sheet.value(0, 1, "report");
            sheet.value(1, 0, "s1");
            sheet.value(1, 1, stored);
            sheet.style(1, 1).format(format).set();
        }
        course.assign(REPORT).handIn("s1/Mine.java", RIGHT).grade();

        assertThat(course.write("out/marks.xlsx", bytes.toByteArray()).regrade().err())
                .contains("marks.xlsx, line 2: the mark for report must be a number from 0 to 20, not '" + shown + "'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            marks.csv    | student,report/s1,21                  | from 0 to 20, not '21'
            marks.csv    | student,report/s1,good                | from 0 to 20, not 'good'
            marks.csv    | student,report/s1,3/s1,4              | another row also marks
            marks.csv    | student,report/s9,3                   | not a student
            marks.csv    | student,essay/s1,3                    | add the columns 'report'
            lateness.csv | student,extension,late_by/s1,2,       | '2' is not a time
            """)
    void aFaultyEntryStopsTheRunBeforeAnyoneIsGraded(String sheet, String rows, String cause) throws IOException {
        course.assign(REPORT).handIn("s1/Mine.java", RIGHT).write("out/" + sheet, rows.replace('/', '\n'));

        assertThat(course.grade().err()).contains(sheet + ", line ", cause).hasLineCount(1);
    }

    @Test
    void eachDayBegunCostsPointsAfterTheGraceAndAnyExtensionUpToTheCap() throws IOException {
        List<String> times = List.of("01 23:59:00", "02 00:14:00", "02 00:14:01", "02 23:59:01", "09 12:00:00",
                "04 12:00:00");
        StringBuilder metadata = new StringBuilder();
        for (int id = 1; id <= times.size(); id++) {
            course.handIn("submission_" + id + "/Mine.java", RIGHT);
            metadata.append("submission_%d: {\":submitters\": [{\":sid\": %1$d}], \":created_at\": 2026-12-%s Z}\n"
                    .formatted(id, times.get(id - 1)));
        }
        course.assign("late: {grace: 15 minutes, per-day: 10%, cap: 12}").handIn("submission_metadata.yml", metadata)
                .write("out/lateness.csv", "student,extension,late_by\n6,2 days,\n")
                .grade("--due", "2026-12-01T23:59Z");

        assertThat(course.scores()).containsExactly("1,30", "2,30", "3,27", "4,24", "5,18", "6,27");
        assertThat(course.rowOf("6")).contains(",60.02,-3");
        assertThat(course.out("feedback/6.html")).content()
                .contains("Handed in 2 days 12 hours late, with an extension of 2 days.", "1 day begun, at 3 points");
    }

    @Test
    void whereCanvasDoesNotSayHowLateTheGradeWaitsForTheInstructor() throws IOException {
        course.assign("late: {per-day: 5}").handIn("a_LATE_1_11_Mine.java", RIGHT, "b_2_21_Mine.java", RIGHT).grade();
        assertThat(course.rowOf("1")).startsWith("1,30,").contains("does not say by how much");
        assertThat(course.pending()).containsOnlyKeys("1");

        course.write("out/lateness.csv", "student,extension,late_by\n1,,25:00:00\n", "2.java", RIGHT + "// mailed")
                .gradeFrom("2.java");
        assertThat(course.scores()).contains("1,20");
        assertThat(course.pending())
                .containsOnly(entry("2", "lateness: it is not known when this upload was handed in"));
    }

    @Test
    void aFolderOfFilesSaysNothingOfLatenessAndTheRunSaysSo() throws IOException {
        assertThat(course.assign("late: {per-day: 5}").handIn("s1/Mine.java", RIGHT).grade().err())
                .contains("Nothing says when this work was handed in");
        assertThat(course.scores()).containsExactly("s1,30");
    }

    @Test
    void thePagesFiguresLeaveOutThoseWhoHandedInNothing() throws IOException {
        course.handIn("s1/Mine.java", RIGHT, "s2/Mine.java", "class Mine {")
                .grade("--roster", course.sheet("id,name\ns1,<i>One\ns2,Two\ns3,Three\ns4,Four\n"));

        assertThat(course.out("index.html")).content().doesNotContain("<i>", "solvable_problems")
                .containsSubsequence("Needs your attention", "Under half of the points", "Two (s2)",
                        "Handed in nothing</b> (2)",
                        "Median 15 of 30", "leave out the 2 who handed in nothing", "</b>: 1 (50%)");
    }
}
