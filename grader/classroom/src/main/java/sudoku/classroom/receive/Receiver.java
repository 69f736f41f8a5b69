package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.decide.Majority;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.folder.RunMarkers;
import sudoku.classroom.folder.Secret;
import sudoku.classroom.marking.HandSheet;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.Runs;
import sudoku.classroom.record.Settings;
import sudoku.classroom.record.UploadLog;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Names;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.intake.Intake;

/** Adds all that one run brings to the record, without committing it. A slip that it can see stops the run. */
public final class Receiver {
    private final ResultsFolder folder;
    private final ClassRecord record;
    private final RunOptions options;
    private final Kit kit;
    private final Consumer<String> news;
    private final FolderAssignment assignments;
    private final Objections objections = new Objections();

    /**
     * What a run has received.
     *
     * @param source what is to be graded, in words
     * @param hasExport whether the run was given the course site's export, and so may write a file to import
     * @param run absent if it changes nothing
     */
    public record Receipt(Assignment assignment, String source, boolean hasExport, Optional<Runs.Run> run) { }

    /** A receiver for one run. */
    public Receiver(ResultsFolder folder, RunOptions options, Kit kit, Consumer<String> news) {
        this.folder = folder;
        this.options = options;
        this.kit = kit;
        this.news = news;
        record = folder.record();
        assignments = new FolderAssignment(folder, kit, options.decoder(), news);
    }

    /** Takes the run's assignment, options, download, drops and sheets, in that order. */
    public Receipt receive() {
        if (folder.age() == ResultsFolder.Age.FORMAT_1) {
            new OldFolderReceiver(folder, assignments, news).migrate(options, objections);
        }
        objectIfTheRecordIsOld();
        Assignment assignment = assignments.choose(options, objections);
        boolean hadARealClass = record.runs().hasRealClass();
        Optional<Path> submissions = hadARealClass ? options.submissions()
                : Optional.of(options.submissions().orElseGet(() -> exampleClassOf(assignment)));
        boolean isExample = submissions.filter(path -> isExampleClass(path, assignment)).isPresent();
        startRun(isExample, hadARealClass);

        Members before = record.members();
        assignments.remember(assignment);
        boolean hasExport = new OptionsReceiver(folder, assignment, objections, news).receive(options);
        DownloadReceiver.Arrivals arrivals = submissions
                .map(path -> new DownloadReceiver(folder, Intake.of(assignment), options, news)
                        .receive(path, before, isExample))
                .orElse(DownloadReceiver.Arrivals.NONE);
        drop();
        readSheets(assignment);
        ClassChange change = ClassChange.between(before, record.members(), arrivals.refused());
        if (hadARealClass) {
            change.objectIfLarge(objections);
        } else {
            checkANewClass(isExample);
        }
        objections.stopUnless(options.has(RunOptions.Switch.CONFIRM));

        ClassFacts facts = ClassFacts.in(record, assignment);
        requireADueTime(facts);
        receiveEntries(facts, hasExport, arrivals.students());
        record.settings().set(Settings.Name.SECRET, Secret.of(folder, assignment, news).text());
        if (!hadARealClass && !isExample) {
            news.accept("This starts a new class in " + folder.path().toAbsolutePath() + ".");
        }
        if (!before.students().isEmpty()) {
            change.inWords(Names::listed).forEach(news);
        }
        String source = submissions.isPresent() ? arrivals.source() : "kept submissions: " + before.uploads().size();
        return new Receipt(assignment, (isExample ? "the example class; " : "") + source, hasExport, record.runs()
                .finish(summaryOf(change)));
    }

    private void objectIfTheRecordIsOld() {
        List<String> lost = new RunMarkers(folder.path()).runsMissingFrom(record);
        if (!lost.isEmpty()) {
            objections.add("An older copy of " + folder.path() + " seems to have been copied over it. Restore the newer"
                    + " one, or give again what these runs added, since the record lacks them:");
            lost.forEach(summary -> objections.add("  " + summary));
        }
    }

    private void startRun(boolean isExample, boolean hadARealClass) {
        if (isExample && hadARealClass) {
            throw new BadInputException("These results are a real class's, and the example class is never added to"
                    + " one. Choose another folder with --out.");
        } else if (!isExample && !hadARealClass && record.runs().last().isPresent()) {
            news.accept("These results were the example class's. Its students are replaced by yours.");
        }
        record.runs().start(isExample ? Runs.Kind.EXAMPLE : Runs.Kind.REAL);
    }

    /** With a roster, a class that starts from nobody on it, or from one late file, is in the wrong folder. */
    private void checkANewClass(boolean isExample) {
        Members members = record.members();
        Path place = folder.path().toAbsolutePath();
        int missing = members.students().size() - members.uploads().size();
        if (isExample && members.uploads().keySet().stream().allMatch(members::isStranger)) {
            throw new BadInputException(place + " has no class yet. Give the download too, with --assignment.");
        } else if (!isExample && members.uploads().size() == 1 && members.sites().isEmpty()
                && Majority.isMostOf(missing, members.students().size())) {
            objections.add(place + " has no class yet, and this is just one student's work. If it is a late file,"
                    + " name the class's results with --out.");
        }
    }

    private static Path exampleClassOf(Assignment assignment) {
        if (assignment.source().exampleClass().isEmpty()) {
            throw new BadInputException(assignment.name() + " has no example class, so name a folder of submissions.");
        }
        return assignment.source().exampleClass().orElseThrow();
    }

    /** Whether they lie in this assignment's example class, or are the example class of another of the kit's. */
    private boolean isExampleClass(Path submissions, Assignment assignment) {
        Path real = RealPath.of(submissions);
        boolean isInTheKit = real.startsWith(RealPath.of(kit.assignments()));
        Optional<Path> examples = assignment.source().exampleClass();
        return examples.isPresent() && real.startsWith(RealPath.of(examples.get()))
                || isInTheKit && real.endsWith(AssignmentFolder.EXAMPLE_CLASS);
    }

    private void drop() {
        Members members = record.members();
        List<String> ids = idsIn(options.drops(), members, "drop");
        members.students().stream().filter(student -> ids.contains(student.id()))
                .forEach(student -> record.uploads().remove(new UploadLog.Removal(student, true)));
        if (ids.containsAll(members.ids())) {
            throw new BadInputException("--drop would leave nobody to grade. To start afresh, use another --out.");
        }
    }

    private void readSheets(Assignment assignment) {
        for (HandSheet sheet : HandSheet.values()) {
            if (sheet.filesIn(folder.path()).isEmpty() && record.settings().sheet(sheet).isPresent()) {
                objections.add(sheet.csvName() + " is gone from " + folder.path() + ", so its entries would no longer"
                        + " count. Put it back under that name.");
            }
            record.settings().setSheet(sheet, sheet.readIn(folder.path(), assignment.decoder()));
        }
    }

    private void receiveEntries(ClassFacts facts, boolean hasExport, Set<String> inTheDownload) {
        EntryReceiver entries = new EntryReceiver(record, facts);
        entries.accept(idsIn(options.accepts(), facts.members(), "accept"), news);
        entries.receiveSheets();
        if (facts.export().isPresent() && (hasExport || !inTheDownload.isEmpty())) {
            entries.receiveExport(inTheDownload);
        }
    }

    private static void requireADueTime(ClassFacts facts) {
        boolean hasTimes = facts.members().uploads().values().stream().anyMatch(each -> each.origin().handedIn() > 0);
        if (hasTimes && facts.assignment().marking().latePolicy().isPresent() && facts.due().isEmpty()) {
            throw new BadInputException("The assignment takes points for lateness, so say when it was due, such as"
                    + " --due 2026-12-01T23:59-05:00.");
        }
    }

    /** The students whom the instructor means by these ids, each of which may be a list with commas. */
    private static List<String> idsIn(List<String> typed, Members members, String verb) {
        Ids known = new Ids(members.idsWithTheDropped());
        List<String> ids = new ArrayList<>();
        for (String argument : typed) {
            for (String id : members.ids().contains(argument) ? new String[] {argument} : argument.split(",")) {
                ids.add(known.find(id).orElseThrow(() -> new BadInputException("Cannot " + verb + " '" + id
                        + "', who is not in this class. Give an id as grades.csv has it.")));
            }
        }
        return ids;
    }

    /** What the run changes, for whoever undoes it. It names every student, since a marker may be all that is left. */
    private String summaryOf(ClassChange change) {
        List<String> parts = new ArrayList<>(change.inWords(labels -> String.join("; ", labels)));
        if (!options.accepts().isEmpty()) {
            parts.add("Accepted: " + String.join(", ", options.accepts()) + ".");
        }
        Settings settings = record.settings();
        Stream.of(HandSheet.values()).filter(sheet -> settings.isNew(Settings.nameOf(sheet)))
                .forEach(sheet -> parts.add("Changed: " + sheet.csvName() + "."));
        if (settings.isNew(Settings.Name.ASSIGNMENT_COPY)) {
            parts.add("A new version of the assignment.");
        }
        if (settings.isNew(Settings.Name.EXPORT) || settings.isNew(Settings.Name.ROSTER)) {
            parts.add("A new roster or export.");
        }
        return parts.isEmpty() ? "Other options or files." : String.join(" ", parts);
    }
}
