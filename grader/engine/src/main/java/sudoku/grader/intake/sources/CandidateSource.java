package sudoku.grader.intake.sources;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;

/**
 * A source that was found in an upload, with what is needed to choose among them.
 *
 * @param serial the course site's number for the upload that it came in; 0 if there is none
 * @param types the top-level types that a Java file declares, without their package
 * @param words every name that it mentions
 */
record CandidateSource(SourceFile file, long serial, long modified, String packageName, List<String> types,
        Set<String> words, boolean declaresSolver) {
    private static final Pattern PACKAGE = Pattern.compile("^\\s*package\\s+([\\w.$\\p{L}]+)");
    private static final Pattern BACKUP = Pattern.compile(
            "(?<![a-z])(old|bak|backup|backups|copy|orig|original|previous|conflicted)(?![a-z])|コピー|旧|~");
    private static final Pattern NOT_SOURCES = Pattern.compile("(^|/)(target|build|out|bin|src/test)/");

    /** Takes what tells from code, without its comments, whether that has a solver. */
    static CandidateSource of(FoundSource found, Predicate<String> hasSolver) {
        SourceFile file = found.file();
        String code = String.join(";", JavaText.codeOf(file));
        String top = file.isNotebook() ? "" : JavaText.topLevel(code);
        Matcher declared = PACKAGE.matcher(top);
        return new CandidateSource(file, found.serial(), found.modified(), declared.find() ? declared.group(1) : "",
                JavaText.typesIn(top), JavaText.words(code), hasSolver.test(code));
    }

    String path() {
        return file.path();
    }

    boolean isNotebook() {
        return file.isNotebook();
    }

    /** Whether its name, or a folder's above it, says that it is not the current one. */
    boolean isBackup() {
        return isBackupPath(path());
    }

    static boolean isBackupPath(String path) {
        return BACKUP.matcher(path.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT)).find();
    }

    /** A notebook's solver may be a lambda or a method, so any notebook may hold one. */
    boolean mayHoldSolver() {
        return declaresSolver || isNotebook();
    }

    /** Whether it names a type that the other declares, and that it does not declare itself. */
    boolean uses(CandidateSource other) {
        return other.types.stream().anyMatch(type -> words.contains(type) && !types.contains(type));
    }

    boolean differsFrom(CandidateSource other) {
        return !JavaText.withoutWhitespace(file.text()).equals(JavaText.withoutWhitespace(other.file.text()));
    }

    /** Takes a type's full name. */
    boolean mentions(String type) {
        return words.contains(ClassNames.simpleNameOf(type));
    }

    boolean isTest() {
        return words.contains("junit") || words.contains("testng");
    }

    boolean isAmongBuildOutputOrTests() {
        return NOT_SOURCES.matcher(path()).find();
    }

    boolean isNamedAfterItsClass() {
        return types.contains(file.name().replaceFirst("(?i)\\.java(\\.txt)?$", ""));
    }
}
