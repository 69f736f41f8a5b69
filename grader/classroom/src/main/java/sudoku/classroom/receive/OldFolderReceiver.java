package sudoku.classroom.receive;

import java.nio.file.Files;
import java.util.function.Consumer;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.folder.Secret;
import sudoku.classroom.marking.HandSheet;
import sudoku.classroom.migration.Migration;
import sudoku.classroom.record.Runs;
import sudoku.classroom.record.Settings;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Points;

/** Gives a folder of format 1 its record. Such a folder names its assignment, but not which copy was used. */
record OldFolderReceiver(ResultsFolder folder, FolderAssignment assignments, Consumer<String> news) {
    void migrate(RunOptions options, Objections objections) {
        Migration migration = new Migration(folder, options.decoder(), news);
        String name = migration.assignmentName();
        if (options.assignment().isEmpty() && Files.notExists(assignments.kit().assignments().resolve(name))) {
            throw whichAssignment(name);
        }
        Assignment assignment = assignments.read(options.assignment().orElse(name));
        FolderAssignment.requireName(folder.path(), name, assignment);
        if (migration.isEmpty()) {
            return;
        }
        boolean isExample = migration.isExampleClassOf(assignment);
        if (options.assignment().isEmpty() && !isExample) {
            throw whichAssignment(name);
        }
        migration.maximum().stream().filter(maximum -> !isExample && maximum != assignment.totalPoints())
                .forEach(maximum -> objections.add("This class was graded out of " + Points.text(maximum) + ", and "
                        + assignment.source().path() + " is worth " + Points.text(assignment.totalPoints()) + "."));
        if (migration.tookPointsForLateness() && assignment.marking().latePolicy().isEmpty()) {
            objections.add("This class has lost points for lateness, and " + assignment.source().path()
                    + " has no 'late'.");
        }
        folder.record().runs().start(isExample ? Runs.Kind.EXAMPLE : Runs.Kind.MIGRATION);
        assignments.remember(assignment);
        folder.record().settings().set(Settings.Name.SECRET, Secret.of(folder, assignment, news).text());
        migration.copyInto(folder.record(), assignment);
        for (HandSheet sheet : HandSheet.values()) {
            folder.record().settings().setSheet(sheet, sheet.readIn(folder.path(), assignment.decoder()));
        }
        // Otherwise the sheets may name students whom this run has yet to add.
        if (!options.changesTheClass()) {
            new EntryReceiver(folder.record(), ClassFacts.in(folder.record(), assignment)).receiveSheets();
        }
        folder.record().runs().finish("The results of an earlier version of the kit.");
    }

    private BadInputException whichAssignment(String name) {
        return new BadInputException(folder.path() + " is from an earlier version of the kit, which kept only its"
                + " assignment's name. Give that assignment once, as --assignment " + name + ", or as the folder of"
                + " your own copy.");
    }
}
