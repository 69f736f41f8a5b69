package sudoku.grader.intake;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.cells.code.SourceFile;
import sudoku.grader.intake.sources.FoundSource;

/** What has been found in one upload. {@link Unpacker} fills it in. */
final class UploadContents {
    private final List<FoundSource> sources = new ArrayList<>();
    private final Set<String> repairs = new LinkedHashSet<>();
    private final Set<String> unreadable = new LinkedHashSet<>();
    private final List<String> namesWithoutCode = new ArrayList<>();
    private final OtherFiles otherFiles;
    private boolean hasOldResults;
    private Optional<String> brokenLimit = Optional.empty();

    UploadContents(OtherFiles otherFiles) {
        this.otherFiles = otherFiles;
    }

    void addSource(FoundSource source) {
        sources.add(source);
    }

    void noteRepair(String sentence) {
        repairs.add(sentence);
    }

    void noteUnreadable(String why) {
        unreadable.add(why);
    }

    void noteFileWithoutCode(String name) {
        namesWithoutCode.add(name);
    }

    void noteOldResults() {
        hasOldResults = true;
        noteRepair("Passed over the results of an earlier grading.");
    }

    void noteBrokenLimit(String sentence) {
        brokenLimit = Optional.of(sentence);
    }

    /** Its Java files, and its notebooks that have code. */
    List<FoundSource> sources() {
        return List.copyOf(sources);
    }

    /** What was mended, for the student. */
    List<String> repairs() {
        return List.copyOf(repairs);
    }

    /** For each file or archive that could not be read, the reason. */
    List<String> unreadable() {
        return List.copyOf(unreadable);
    }

    /** The names of the files that are not sources. */
    List<String> namesWithoutCode() {
        return List.copyOf(namesWithoutCode);
    }

    /** What is kept for people to read. */
    OtherFiles otherFiles() {
        return otherFiles;
    }

    /** Whether a folder of the grader's results was passed over. */
    boolean hasOldResults() {
        return hasOldResults;
    }

    /** The limit that the upload as a whole broke, if any. It was then read no further. */
    Optional<String> brokenLimit() {
        return brokenLimit;
    }

    boolean wasReadWhole() {
        return unreadable.isEmpty() && brokenLimit.isEmpty();
    }

    boolean isOnlyResults() {
        return hasOldResults && wasReadWhole() && sources.isEmpty() && namesWithoutCode.isEmpty();
    }

    /** The encodings other than UTF-8 that these of its sources were read in. */
    List<String> encodingsOf(List<SourceFile> files) {
        Set<String> encodings = new LinkedHashSet<>();
        for (FoundSource source : sources) {
            if (source.encoding().isPresent() && files.contains(source.file())) {
                encodings.add(source.encoding().get());
            }
        }
        return List.copyOf(encodings);
    }
}
