package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static sudoku.classroom.Gradings.CANNOT_RUN;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.solving;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Sites;

/** What every course site that imports grades must do. A new site needs an example here. */
class EverySiteTest {
    private static final List<String> NAMES = List.of("Ash", "Birch", "Cedar");

    /**
     * How a site writes things. In each pattern, %1$s is a student's id, %2$s their name, and %3$s their grade.
     *
     * @param headings those of an export in which the assignment is out of 60
     */
    private record Example(String site, String upload, String option, String headings, String row) {
        @Override
        public String toString() {
            return site;
        }
    }

    static List<Example> examples() {
        return List.of(
                new Example("Moodle", "%2$s_%1$s_assignsubmission_file/Mine.java", "--moodle",
                        "Identifier,Full name,Grade,Maximum grade", "Participant %s,%s,%s,60.00"),
                new Example("Blackboard", "Lab_%1$s_attempt_2026-12-01-09-00-00_Mine.java", "--roster",
                        "Username,Last Name,Lab [Total Pts: 60 Score] |7", "%s,%s,%s"),
                new Example("Brightspace", "9%1$s-1 - %2$s - Dec 1, 2026 900 AM/Mine.java", "--roster",
                        "OrgDefinedId,Last Name,Lab Points Grade <Numeric MaxPoints:60>,End-of-Line Indicator",
                        "#%s,%s,%s,#"),
                new Example("Canvas", "%3$s_%1$s_7%1$s_Mine.java", "--roster",
                        "Student,ID,Section,Lab (7)\nPoints Possible,,,60", "%2$s,%1$s,A,%3$s"));
    }

    @Test
    void eachHasAnExample() {
        assertThat(Sites.ALL.stream().filter(site -> site.askForExport().isPresent()).map(CourseSite::name))
                .containsExactlyInAnyOrderElementsOf(examples().stream().map(Example::site).toList());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itGetsOnlyFinalGradesThatChangeOnItsOwnScale(Example site, @TempDir Path folder) throws IOException {
        Gradings course = new Gradings(folder);
        List<String> code = List.of(RIGHT, solving(2), CANNOT_RUN);
        for (int index = 0; index < NAMES.size(); index++) {
            String name = NAMES.get(index);
            course.handIn(site.upload().formatted(101 + index, name, name.toLowerCase(Locale.ROOT)), code.get(index));
        }
        String file = site.site().toLowerCase(Locale.ROOT) + ".csv";

        assertThat(course.grade(site.option(), exportOf(site, course, "", "", "")).err())
                .contains("from " + site.site());
        assertThat(course.column("name")).containsEntry("101", "Ash");
        assertThat(rowsOfStudents(course, file)).satisfiesExactly(
                ash -> assertThat(ash).containsPattern("101.*,60\\b"), birch -> assertThat(birch)
                .contains("102", ",40"));

        course.adjust("102,5,Effort").regrade(site.option(), exportOf(site, course, "60.00", "40.00", ""));
        assertThat(rowsOfStudents(course, file)).singleElement().asString().contains("102", ",50");

        course.regrade(site.option(), exportOf(site, course, "60.00", "57.00", ""));
        assertThat(course.out(file)).as("a grade that was given by hand stays").doesNotExist();
        assertThat(course.column("override")).containsOnly(entry("102", "28.5"));

        assertThat(course.regrade().err()).contains("There is no " + file, site.option());
    }

    private static Path exportOf(Example site, Gradings course, String... grades) throws IOException {
        StringBuilder csv = new StringBuilder(site.headings() + "\n");
        for (int index = 0; index < NAMES.size(); index++) {
            csv.append(site.row().formatted(101 + index, NAMES.get(index), grades[index])).append('\n');
        }
        return course.sheet(csv.toString());
    }

    private static List<String> rowsOfStudents(Gradings course, String file) throws IOException {
        return course.rows(file).stream().filter(row -> !row.startsWith("Points Possible")).toList();
    }
}
