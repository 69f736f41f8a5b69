package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Uploads;

/** A provided class is trusted, and may read whatever a student's code names. It must find nothing that is hidden. */
@Tag("slow")
class HiddenFilesTest {
    private static final String READER = """
            import java.nio.file.*;
            public class In {
                public static String all(String name) {
                    try (java.io.InputStream resource = In.class.getResourceAsStream("/" + name)) {
                        return resource != null ? new String(resource.readAllBytes()) : Files.readString(Path.of(name));
                    } catch (java.io.IOException e) {
                        return "nothing";
                    }
                }

                public static String anyWay(String name) {
                    java.io.File file = new java.io.File(name);
                    return tried(() -> new java.util.Scanner(file, "UTF-8").next())
                            + tried(() -> new java.io.BufferedReader(new java.io.FileReader(name)).readLine())
                            + tried(() -> new String(file.toURI().toURL().openStream().readAllBytes()))
                            + tried(() -> Files.readString(file.toPath()))
                            + tried(() -> String.join("", file.getAbsoluteFile().getParentFile().list()).isEmpty());
                }

                private static String tried(java.util.concurrent.Callable<Object> reading) {
                    try {
                        return reading.call() + ";";
                    } catch (Exception e) {
                        return "";
                    }
                }
            }
            """;
    private static Path lab;
    private static Grader grader;

    @BeforeAll
    static void writeTheAssignment() throws IOException {
        lab = Skeletons.write(Skeleton.TESTS);
        Uploads.write(lab, "provided/In.java", READER, "hidden-tests/cases.txt", "classified",
                "starter/open.txt", "public");
        Skeletons.edit(lab.resolve("hidden-tests/RandomReviseTest.java"), "for (int trial",
                "assertEquals(\"classified\", In.all(\"cases.txt\"));\nfor (int trial");
        grader = Skeletons.graderOf(lab);
    }

    @ParameterizedTest
    @CsvSource({"RandomReviseTest.java, nothing", "cases.txt, nothing", "../hidden-tests/cases.txt, nothing",
        "../solution/Arcs.java, nothing", "open.txt, public"})
    void aVisibleTestReachesOnlyTheStarter(String name, String read) {
        Grade grade = grader.grade(Students.submissionOf(Skeletons.model(lab, "return others",
                "assert false : \"Read \" + In.all(\"" + name + "\");\nreturn others")));

        assertThat(grade.findings().get(0).text()).endsWith("Read " + read);
        assertThat(grade.findings().toString()).doesNotContain("classified");
    }

    /** Bubblewrap would hide the assignment's folder anyway, but it has the system's libraries in view. */
    @Test
    void noWayOfOpeningAFileReachesFurther() {
        String hidden = lab.resolve("hidden-tests/cases.txt").toAbsolutePath().toString().replace('\\', '/');
        Grade grade = grader.grade(Students.submissionOf(Skeletons.model(lab, "return others", "assert false :"
                + " In.anyWay(\"open.txt\") + In.anyWay(\"" + hidden + "\") + In.anyWay(\"/etc/ld.so.cache\");"
                + "\nreturn others")));

        assertThat(grade.findings().get(0).text()).endsWith(": public;public;public;public;false;");
    }

    @Test
    void aHiddenTestReadsItsData() {
        assertThat(grader.grade(Students.submissionOf(Skeletons.model(lab))).score()).isEqualTo(100);
    }
}
