package sudoku.grader.compile.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.ParsedJava;
import sudoku.cells.code.SourceFile;
import sudoku.grader.compile.screening.ThrowingCode;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * A student's files that do not compile, and those that cannot compile without them. The starter's version takes the
 * place of each, with methods that only report the error. So a file costs just the tasks and puzzles that come to it.
 */
final class BrokenFiles {
    private final List<Broken> files = new ArrayList<>();

    /**
     * A file that has been set aside.
     *
     * @param types the simple names that it declares, or is named after
     * @param error its own, or that of a broken file which it uses
     */
    private record Broken(SourceFile file, Set<String> types, Rejection error) { }

    /** Takes the file that has this error out of the list. Returns false if it is in none of them. */
    boolean setAside(Rejection error, List<SourceFile> sources) {
        for (SourceFile file : sources) {
            if (file.path().equals(error.remark().file())) {
                Set<String> types = new HashSet<>(ParsedJava.ofFile(file.text()).simpleNames());
                types.add(file.className());
                files.add(new Broken(file, types, firstCauseOf(error, file)));
                sources.remove(file);
                return true;
            }
        }
        return false;
    }

    /** The error that keeps the class of this simple name from being run. */
    Optional<Rejection> errorIn(String type) {
        return files.stream().filter(each -> each.types().contains(type)).map(Broken::error).findFirst();
    }

    /** Has a class of the starter's report the error in the student's version, if there is one. Says whether it did. */
    boolean disable(ClassNode ofTheStarter) {
        Optional<Rejection> error = errorIn(ofTheStarter.sourceFile.replace(".java", ""));
        if (error.isEmpty()) {
            return false;
        }
        // A stack trace then points at the student's line, as it does for any other failure.
        Remark place = error.get().remark();
        ofTheStarter.sourceFile = FilenameUtils.getName(place.file());
        for (MethodNode method : ofTheStarter.methods) {
            if (method.instructions.size() > 0) {
                method.instructions = ThrowingCode.bodyReporting(place);
                method.tryCatchBlocks.clear();
                method.localVariables = null;
            }
        }
        return true;
    }

    /** A sentence on each file, for the student. */
    List<String> remarks() {
        List<String> sentences = new ArrayList<>();
        for (Broken each : files) {
            Remark error = each.error().remark();
            boolean isItsOwn = error.file().equals(each.file().path());
            String cause = isItsOwn ? "does not compile." : "needs " + error.file() + ". That does not compile.";
            sentences.add("Left out " + each.file().path() + ", which " + cause + " Line " + error.line() + ": "
                    + error.text());
        }
        return sentences;
    }

    /** The errors that may be no fault of the student's, or that may have hidden their solver. */
    List<Caveat> caveats(CompileRequest request) {
        List<Caveat> caveats = new ArrayList<>();
        for (Broken each : files) {
            String code = JavaText.code(each.file().text());
            boolean isTheStarters = !Collections.disjoint(each.types(), request.starterClasses());
            boolean hasASolver = request.contract().seemsToHaveASolver(code);
            boolean hasACompanion = JavaText.words(code).contains(request.contract().companion().simpleName());
            if (each.error().cause() == Rejection.Cause.UNSUPPORTED && (isTheStarters || hasASolver || hasACompanion)) {
                caveats.add(new Caveat(each.error().remark()));
            } else if (hasASolver && !isTheStarters) {
                caveats.add(new Caveat(Caveat.Topic.LIKELY_CAUSE, each.error().remark()));
            }
        }
        return caveats;
    }

    /** A file that uses a broken one is told that the other is missing, which would not help its author. */
    private Rejection firstCauseOf(Rejection error, SourceFile file) {
        Set<String> words = JavaText.words(JavaText.code(file.text()));
        for (Broken earlier : files) {
            if (error.remark().text().contains("cannot find symbol") && !Collections.disjoint(earlier.types(), words)) {
                return earlier.error();
            }
        }
        return error;
    }
}
