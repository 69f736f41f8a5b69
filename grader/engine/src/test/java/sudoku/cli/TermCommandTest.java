package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Invocation.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.intake.Uploads;

class TermCommandTest {
    private static final String HEADINGS = "student,score,max_score,name,status,email,pending,override\n";

    @TempDir
    Path folder;

    @Test
    void percentagesAreWeightedAndThoseFallingBehindAreNamed() throws IOException {
        Path first = results("lab", "1,90,100,Aa,,,,", "2,100,100,Bb,,,,", "3,0,100,Cc,missing,,,excused",
                "4,40,100,Dd,,,,85", "5,80,100,Ee,,,,", "6,10,100,Ff,,,,");
        Path second = results("lesson", "1,3,4,Aa,,,,", "2,1,4,Bb,late,,,", "3,4,4,Cc,,,,", "4,0,4,Dd,missing,,,",
                "5,1,4,Ee,,,report is not marked yet,");

        Invocation term = term(first + "=30", second + "=10");

        assertThat(Files.readAllLines(folder.resolve("term/term.csv"))).containsExactly(
                "student,name,email,total,percent_lab,percent_lesson,final,falling_behind,notes",
                "1,Aa,,86.25,90,75,yes,,",
                "2,Bb,,81.25,100,25,yes,fell from 100% to 25% in lesson,",
                "3,Cc,,100,,100,yes,,lab: excused",
                "4,Dd,,63.75,85,0,yes,handed in nothing for lesson,lab: given by hand on the site",
                "5,Ee,,66.25,80,25,no,,lesson: report is not marked yet",
                "6,Ff,,7.5,10,0,yes,has 7.5% of what has been marked; handed in nothing for lesson,"
                        + "lesson: not in these results");
        assertThat(term.out()).containsSubsequence("Falling behind: 3.", "Ff (6)", "Dd (4)", "Bb (2)");
        assertThat(folder.resolve("term/term.xlsx")).isNotEmptyFile();
    }

    @Test
    void moodlesNumbersChangeWithEachAssignmentSoStudentsAreMatchedByAddress() throws IOException {
        Path first = results("one", "11,10,10,Sam Lee,,a@x.invalid,,", "12,0,10,Sam Lee,,b@x.invalid,,");
        Path second = results("two", "11,4,10,Sam Lee,,b@x.invalid,,", "12,8,10,Sam Lee,,A@x.invalid,,");
        Uploads.write(second, "moodle.csv", "");

        term(first, second);

        assertThat(folder.resolve("term/term.csv")).content().contains("a@x.invalid,90,100,80", "b@x.invalid,20,0,40");
    }

    @Test
    void idsOfAnotherSiteAreMatchedByNameAndItStopsWhereItCannotTell() throws IOException {
        Path first = results("one", "1,10,10,\"Pupil, Aa\",,,,", "2,0,10,\"Pupil, Bb\",,,,");
        assertThat(term(first, results("two", "2,10,10,Aa Pupil,,,,", "9,0,10,Bb Pupil,,,,")).err())
                .contains("by name");
        assertThat(folder.resolve("term/term.csv")).content().contains("Aa\",,100,100,100");

        assertThat(term(first, results("namesakes", "7,1,10,Aa Pupil,,,,", "8,2,10,Aa Pupil,,,,")).err())
                .contains("Several students could be Aa Pupil (8)");
        assertThat(term(first, results("strangers", "1,1,10,Zz Other,,,,")).err()).contains("1 is 'Zz Other'");
    }

    @Test
    void badInputIsRefusedWithItsCause() throws IOException {
        Path lab = results("lab", "1,10,10,Aa,,,,");
        assertThat(term(lab + "=1", lab).err()).contains("needs a weight");
        assertThat(term(lab, lab).err()).contains("Two of the folders are called lab");
        assertThat(term(folder).err()).contains("has no results");
        assertThat(course("term", lab, "--out", lab).err()).contains("holds an assignment's results");
        Files.setLastModifiedTime(Uploads.write(lab, "marks.csv", "").resolve("grading.json"), FileTime.fromMillis(9));
        assertThat(term(lab).err()).contains("marks.csv is newer than the last grading");
        Uploads.write(lab, "grades.csv", HEADINGS + "1,9,10,Aa,,,,");
        assertThat(term(lab).err()).contains("line 2: this is not the score that the grader gave");
    }

    private Invocation term(Object... parts) {
        return course(Stream.concat(Stream.of("term", "--out", folder.resolve("term")), Stream.of(parts)).toArray());
    }

    private Path results(String name, String... rows) throws IOException {
        String scores = Stream.of(rows).map(row -> row.replaceFirst("(\\w+),(\\d+),.*", "\"$1\": $2"))
                .collect(Collectors.joining(", "));
        return Uploads.write(folder.resolve(name), "grades.csv", HEADINGS + String.join("\n", rows), "grading.json",
                "{\"format\": 1, \"assignment\": \"any\", \"scores\": {" + scores + "}}");
    }
}
