package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.classroom.decide.Gradebook;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.RosterSheet;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.sheet.Sheet;

/** Adds a run's roster, export and other options to the record. */
record OptionsReceiver(ResultsFolder folder, Assignment assignment, ReasonsToStop reasonsToStop,
        Consumer<String> news) {
    /** Remembers the options, and says whether an export or a worksheet is among them. */
    boolean receive(RunOptions run) {
        SiteOptions options = run.site();
        Optional<Gradebook> before = Gradebook.in(settings(), assignment);
        for (Path file : options.files()) {
            refuseAnImportFile(file);
        }
        receiveValues(run);
        receiveTeams(run);
        boolean hasExport = receiveRosterAndExport(options);
        if (hasExport || options.column().isPresent()) {
            chooseColumn();
        }
        Optional<Gradebook> now = Gradebook.in(settings(), assignment);
        if (before.isPresent() && now.isPresent()) {
            checkChange(before.get(), now.get());
        }
        return hasExport;
    }

    /** An import file is no export: it has only some of the students, and grades that the site may not have. */
    private void refuseAnImportFile(Path file) {
        Path real = RealPath.of(file);
        for (CourseSite site : Sites.ALL) {
            String name = site.importFileName();
            if (real.equals(RealPath.of(folder.path()).resolve(name)) && folder.files().isAsWritten(name)) {
                throw new BadInputException(file + " is the grader's file for " + site.name() + " to import. Give "
                        + site.askForExport().orElseThrow() + " instead.");
            }
        }
    }

    private void receiveValues(RunOptions run) {
        SiteOptions options = run.site();
        if (options.due().isPresent()) {
            settings().set(Settings.Name.DUE, options.due().get().toString());
        }
        if (options.language().isPresent()) {
            settings().set(Settings.Name.LANGUAGE, options.language().get().name());
        }
        if (options.column().isPresent()) {
            settings().set(Settings.Name.COLUMN, options.column().get());
        }
        if (!options.scaleStarts().isEmpty()) {
            settings().setScale(options.scaleStarts());
        }
        if (run.has(RunOptions.Switch.AFRESH)) {
            settings().set(Settings.Name.ROUND, UUID.randomUUID().toString());
        }
    }

    private void receiveTeams(RunOptions run) {
        Optional<Path> file = run.site().teams();
        if (file.isEmpty()) {
            return;
        }
        if (run.submissions().isEmpty()) {
            throw new BadInputException("--teams says whose each upload is, so give the download with it.");
        }
        settings().setTeams(RosterSheet.readTeams(file.get(), assignment.decoder()));
    }

    /** Says whether either of them is a course site's export. */
    private boolean receiveRosterAndExport(SiteOptions options) {
        Optional<Sheet> roster = options.roster().map(file -> Sites.readRosterOrExport(file, assignment.decoder()));
        Optional<CourseSite> rosterSite = roster.flatMap(Sites::ofExport);
        if (options.worksheet().isPresent()) {
            CourseSite site = Sites.WORKSHEET_SITE;
            if (rosterSite.isPresent()) {
                throw new BadInputException("--roster is an export of " + rosterSite.get().name() + ", and --"
                        + site.lowerCaseName() + " is one of " + site.name() + ". A class is posted to one site, so"
                        + " give just one.");
            }
            rememberExport(site, Sites.readWorksheet(options.worksheet().get(), assignment.decoder()));
        }
        if (rosterSite.isPresent()) {
            rememberExport(rosterSite.get(), roster.get());
            settings().clear(Settings.Name.ROSTER);
        } else if (roster.isPresent()) {
            settings().setRoster(new RosterSheet(roster.get()).toRoster());
        }
        return rosterSite.isPresent() || options.worksheet().isPresent();
    }

    private void rememberExport(CourseSite site, Sheet sheet) {
        // Reading it now finds any mistake while the message can still name the file and the line.
        site.readExport(sheet, List.of());
        settings().setExport(site, sheet);
    }

    /** Remembers the assignment's column the first time that it is found, so that no other is ever taken for it. */
    private void chooseColumn() {
        Optional<Export> lastExport = settings().export();
        if (lastExport.isEmpty()) {
            return;
        }
        Export export = lastExport.get();
        Optional<String> chosen = settings().get(Settings.Name.COLUMN);
        Optional<GradeColumn> column = export.columnFor(chosen, assignment.title());
        if (column.isEmpty() && chosen.isPresent()) {
            throw new BadInputException("The export does not have just one assignment called " + chosen.get() + ". "
                    + export.howToChooseAColumn());
        }
        if (column.isPresent() && chosen.isEmpty() && column.get().hasHeading()) {
            settings().set(Settings.Name.COLUMN, column.get().title());
            news.accept("The grades are for " + column.get().title() + " on " + export.site().name()
                    + ". If that is not this assignment, name the right one with --column.");
        }
    }

    private void checkChange(Gradebook before, Gradebook now) {
        if (now.describe().equalsIgnoreCase(before.describe())) {
            checkExportIsFresh(before.column(), now.column());
        } else if (folder.record().gradeLog().hasSentAny()) {
            reasonsToStop.add("Grades of this class have been written for " + before.describe()
                    + ", and this run would put them into " + now.describe() + ".");
        }
    }

    /** An old export hides the grades and excusals that have been given on the site since, and they would be lost. */
    private void checkExportIsFresh(GradeColumn before, GradeColumn now) {
        if (settings().isNew(Settings.Name.EXPORT) && settings().hasGoneBack(Settings.Name.EXPORT)) {
            reasonsToStop.add("This export is an old one: a run has had a newer one since. Export the grades afresh.");
            return;
        }
        List<String> cleared = new ArrayList<>();
        for (String id : new TreeSet<>(now.cells().keySet())) {
            if (now.cellOf(id).isBlank() && !before.cellOf(id).isBlank()) {
                cleared.add(id);
            }
        }
        if (!cleared.isEmpty()) {
            reasonsToStop.add("This export may be an old one. The last one had a grade for these, and it has none: "
                    + Names.listed(cleared) + ". Unless you have cleared those on the site, export afresh.");
        }
    }

    private Settings settings() {
        return folder.record().settings();
    }
}
