package sudoku.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.classroom.Gradings.CANNOT_RUN;
import static sudoku.classroom.Gradings.IDLE;
import static sudoku.classroom.Gradings.RIGHT;
import static sudoku.classroom.Gradings.solving;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the class page, the staff pages and the feedback put first. */
class PagesTest {
    private Gradings course;

    @BeforeEach
    void start(@TempDir Path folder) {
        course = new Gradings(folder);
    }

    @Test
    void thoseWithTheFewestPointsNeedAttentionFirst() throws IOException {
        course.handIn("a.java", RIGHT, "b.java", solving(1), "c.java", solving(2), "d.java", IDLE).grade();
        assertThat(sectionOf("Needs your attention")).containsSubsequence("Under half of the points</b> (2)", ">d<",
                "0 of 30: Stops", ">b<", "10 of 30").doesNotContain(">a<", ">c<");
        assertThat(sectionOf("Students")).containsSubsequence(">d<", ">b<", ">c<", ">a<");
    }

    @Test
    void whatIsHeldIsListedWithWhatToDoAndTheIdsStayTextInTheCommand() throws IOException {
        course.handIn("a.java", CANNOT_RUN, "b$(x).java", CANNOT_RUN).grade();
        assertThat(sectionOf("Needs your attention")).containsSubsequence("Held: could not be run</b> (2)", "Planted",
                "give the points in adjustments.csv", "--accept &#39;a,b$(x)&#39;");
        assertThat(course.out("staff/a.html")).content().contains("Held:</b> could not be run", "--accept a<");
        assertThat(course.out("feedback/a.html")).content().contains("so far").doesNotContain("planted");
    }

    @Test
    void theNextLectureGoesByPointsLostAndLeavesNothingOut() throws IOException {
        course.handIn("crash.java", IDLE + " // fix Crashes", "s1.java", solving(2) + " // fix Untidy",
                "s2.java", solving(2) + " // fix Untidy");
        for (int student = 1; student <= 6; student++) {
            course.handIn("r" + student + ".java", solving(2) + " // fix Rare" + student);
        }
        course.grade();
        assertThat(sectionOf("For the next lecture")).containsSubsequence("Crashes</b>: 1 (11%), who lost 30 points",
                "Untidy</b>: 2 (22%), who lost 20 points", "2 more", "Rare5", "Rare6");
    }

    @Test
    void anExcusedStudentIsToldTheReasonAlone() throws IOException {
        course.handIn("s1.java", RIGHT).adjust("s2,excused,In hospital")
                .grade("--roster", course.sheet("id\ns1\ns2\n"));
        String feedback = course.texts("feedback/s2.html").get(0).replaceFirst("(?s).*</style>", "");
        assertThat(feedback.replaceAll("<[^>]*>|\\s+", " ").strip().split(" {2,}"))
                .containsExactly("Tiny · s2", "Excused", "In hospital");
        assertThat(course.out("staff/s2.html")).content().contains("In hospital");
        assertThat(sectionOf("Needs your attention")).contains("Nobody does");
    }

    @Test
    void whereMethodsAreNotToldApartTheSummarySaysHowEachPartWent() throws IOException {
        course.handIn("a.java", RIGHT, "b.java", solving(1)).grade();
        assertThat(course.out("summary.md")).content().contains("| first | 2 | 0 |", "| third | 1 | 1 |")
                .doesNotContain("Any method");
        assertThat(course.out("index.html")).content().doesNotContain("Any method");
    }

    private String sectionOf(String heading) throws IOException {
        return Stream.of(course.texts("index.html").get(0).split("<h2"))
                .filter(section -> section.contains(">" + heading + "</h2>")).findFirst().orElseThrow();
    }
}
