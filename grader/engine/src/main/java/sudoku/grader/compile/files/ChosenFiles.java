package sudoku.grader.compile.files;

import java.util.List;
import sudoku.cells.code.SourceFile;

/**
 * The files that go to javac in one try, and what was left out.
 *
 * @param own the student's
 * @param ofTheStarter the starter's, which stand in for ones that are missing or broken
 * @param copiesOfTheKit the student's files that are left out, since they have only the names of the kit's classes
 * @param broken the student's files that are left out, since they do not compile
 * @param repairs what was mended before the choice was made
 */
record ChosenFiles(List<SourceFile> own, List<SourceFile> ofTheStarter, List<SourceFile> copiesOfTheKit,
        BrokenFiles broken, List<String> repairs) {
    /** The same, but with these files going to javac. */
    ChosenFiles with(List<SourceFile> otherOwn, List<SourceFile> otherOfTheStarter) {
        return new ChosenFiles(List.copyOf(otherOwn), otherOfTheStarter, copiesOfTheKit, broken, repairs);
    }
}
