package sudoku.classroom.receive;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.folder.RunMarkers;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.RunLog;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.Assignment;

/** Takes back the last run that changed anything. Its uploads stay in the record, and no longer count. */
public record Undo(ResultsFolder folder, RunOptions options, Kit kit, Consumer<String> news) {
    private static final int LONGEST_SUMMARY = 400;

    /** Takes it back, without committing that, and gives what there is to grade, unless no class is left. */
    public Optional<Receiver.Result> takeBackTheLastRun() {
        if (options.changesTheClass() || options.has(RunOptions.Switch.AFRESH)) {
            throw new BadInputException("--undo only takes back the last run. Give it just --assignment or --out.");
        }
        ClassRecord record = folder.record();
        List<String> lost = new RunMarkers(folder.path()).runsMissingFrom(record);
        if (!lost.isEmpty()) {
            throw new BadInputException("The record lacks the last runs of " + folder.path() + ". Grade it without"
                    + " --undo, to see which.");
        }
        Optional<RunLog.Run> last = record.runs().last();
        if (last.isEmpty() || last.get().kind() == RunLog.Kind.MIGRATION) {
            throw new BadInputException(folder.path() + " has no run that can be taken back.");
        }
        RunLog.Run undone = record.runs().undo(last.get());
        news.accept("Took back the run of " + StringUtils.abbreviate(last.get().summary(), LONGEST_SUMMARY));
        if (record.runs().last().isEmpty()) {
            return Optional.empty();
        }
        Assignment assignment = new FolderAssignment(folder, kit, options.decoder(), news).asRecorded();
        news.accept("Your sheets and the assignment's own files are as you left them. The next run reads them again.");
        String description = DownloadReceiver.Arrivals.none(record.members()).description();
        boolean hasExport = false;
        return Optional.of(new Receiver.Result(assignment, description, hasExport, Optional.of(undone)));
    }
}
