package sudoku.grader.intake.sources;

import java.util.ArrayList;
import java.util.List;

/** Tells a student of each Java file that was graded although its name or its folder is not what Java expects. */
final class MisplacedFiles {
    private MisplacedFiles() {
    }

    /** A sentence for each wrong name and each wrong folder. */
    static List<String> repairsOf(List<CandidateSource> javaFiles) {
        List<String> repairs = new ArrayList<>();
        for (CandidateSource file : javaFiles) {
            if (!file.types().isEmpty()) {
                noteWrongName(file, repairs);
                noteWrongFolder(file, repairs);
            }
        }
        return repairs;
    }

    private static void noteWrongName(CandidateSource file, List<String> repairs) {
        if (!file.isNamedAfterItsClass() || file.path().endsWith(".txt")) {
            repairs.add("Took " + file.path() + " for " + file.types().get(0) + ".java.");
        }
    }

    private static void noteWrongFolder(CandidateSource file, List<String> repairs) {
        String folder = file.path().substring(0, file.path().length() - file.name().length());
        String packageFolder = file.packageName().isEmpty() ? "" : file.packageName().replace('.', '/') + "/";
        if (!folder.endsWith(packageFolder)) {
            repairs.add("Took " + file.path() + " to be in the folder of its package, " + packageFolder + ".");
            return;
        }
        String outerFolder = folder.substring(0, folder.length() - packageFolder.length());
        boolean isUsual = outerFolder.isEmpty() || outerFolder.equals("src/main/java/");
        String repair = "Looked inside " + outerFolder + ".";
        if (!isUsual && !repairs.contains(repair)) {
            repairs.add(repair);
        }
    }
}
