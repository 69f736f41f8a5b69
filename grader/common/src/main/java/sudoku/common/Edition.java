package sudoku.common;

import java.nio.file.Files;
import java.nio.file.Path;

/** The forms that the kit comes in. */
public enum Edition {
    /** A clone of the repository, which builds its own jars. */
    CHECKOUT,
    /** The installable archive, unpacked. */
    ARCHIVE,
    /** What a class is given. */
    STUDENT;

    /** The file by which the student edition is known. */
    public static final String STUDENT_MARK = "lib/student-edition.txt";

    static Edition in(Path home) {
        if (Files.exists(home.resolve("pom.xml"))) {
            return CHECKOUT;
        }
        return Files.exists(home.resolve(STUDENT_MARK)) ? STUDENT : ARCHIVE;
    }
}
