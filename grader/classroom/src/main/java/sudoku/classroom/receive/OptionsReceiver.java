package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.RosterSheet;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.Moodle;
import sudoku.classroom.sites.SiteCell;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.sheet.Sheet;

/** Adds a run's roster, export and other options to the record. */
record OptionsReceiver(ResultsFolder folder, Assignment assignment, Objections objections, Consumer<String> news) {
    /** Remembers the options, and says whether an export or a worksheet is among them. */
    boolean receive(RunOptions run) {
        SiteOptions options = run.site();
        Settings settings = folder.record().settings();
        Optional<GradeColumn> before = columnIn(settings);
        String placeBefore = placeOfTheGrades(settings);
        options.files().forEach(this::refuseAnImportFile);
        options.due().ifPresent(due -> settings.set(Settings.Name.DUE, due.toString()));
        options.language().ifPresent(language -> settings.set(Settings.Name.LANGUAGE, language.name()));
        options.column().ifPresent(column -> settings.set(Settings.Name.COLUMN, column));
        if (!options.scaleStarts().isEmpty()) {
            settings.setScale(options.scaleStarts());
        }
        if (run.has(RunOptions.Switch.AFRESH)) {
            settings.set(Settings.Name.ROUND, UUID.randomUUID().toString());
        }
        if (options.teams().isPresent()) {
            if (run.submissions().isEmpty()) {
                throw new BadInputException("--teams says whose each upload is, so give the download with it.");
            }
            settings.setTeams(RosterSheet.readTeams(options.teams().get(), assignment.decoder()));
        }
        boolean hasExport = receiveLists(options, settings);
        if (hasExport || options.column().isPresent()) {
            settings.export().ifPresent(export -> chooseColumn(export, settings));
        }
        Optional<GradeColumn> now = columnIn(settings);
        if (before.isPresent() && now.isPresent()) {
            String place = placeOfTheGrades(settings);
            if (place.equalsIgnoreCase(placeBefore)) {
                objectIfOld(before.get(), now.get(), settings);
            } else if (folder.record().outcomes().hasSentSince(0)) {
                objections.add("Grades of this class have been written for " + placeBefore + ", and this run would put"
                        + " them into " + place + ".");
            }
        }
        return hasExport;
    }

    private Optional<GradeColumn> columnIn(Settings settings) {
        return settings.export()
                .flatMap(export -> export.columnFor(settings.get(Settings.Name.COLUMN), assignment.title()));
    }

    private String placeOfTheGrades(Settings settings) {
        return columnIn(settings).map(column -> "'" + column.title() + "' on "
                + settings.export().orElseThrow().site().name()).orElse("");
    }

    /** An old export hides the grades and excusals that have been given on the site since, and they would be lost. */
    private void objectIfOld(GradeColumn before, GradeColumn now, Settings settings) {
        List<String> cleared = now.cells().keySet().stream().sorted()
                .filter(id -> now.cells().get(id).isBlank())
                .filter(id -> !before.cells().getOrDefault(id, SiteCell.of("")).isBlank())
                .toList();
        if (settings.isNew(Settings.Name.EXPORT) && settings.hasGoneBack(Settings.Name.EXPORT)) {
            objections.add("This export is an old one: a run has had a newer one since. Export the grades afresh.");
        } else if (!cleared.isEmpty()) {
            objections.add("This export may be an old one. The last one had a grade for these, and it has none: "
                    + Names.listed(cleared) + ". Unless you have cleared those on the site, export afresh.");
        }
    }

    private boolean receiveLists(SiteOptions options, Settings settings) {
        Optional<Sheet> roster = options.roster().map(file -> RosterSheet.read(file, assignment.decoder()));
        Optional<CourseSite> exporter = roster.flatMap(Sites::ofExport);
        if (options.worksheet().isPresent()) {
            if (exporter.isPresent()) {
                throw new BadInputException("--roster is an export of " + exporter.get().name() + ", and --moodle is"
                        + " one of Moodle. A class is posted to one site, so give just one.");
            }
            remember(Sites.MOODLE, Moodle.readWorksheet(options.worksheet().get(), assignment.decoder()), settings);
        }
        if (exporter.isPresent()) {
            remember(exporter.get(), roster.get(), settings);
            settings.set(Settings.Name.ROSTER, "");
        } else if (roster.isPresent()) {
            settings.setRoster(new RosterSheet(roster.get()).toRoster());
        }
        return exporter.isPresent() || options.worksheet().isPresent();
    }

    private static void remember(CourseSite site, Sheet sheet, Settings settings) {
        // It is read now, while a mistake in it can be told with its file and line.
        site.readExport(sheet, List.of());
        settings.setExport(site, sheet);
    }

    /** Once a column has been chosen, no other is ever taken for it. */
    private void chooseColumn(Export export, Settings settings) {
        Optional<String> chosen = settings.get(Settings.Name.COLUMN);
        Optional<GradeColumn> column = export.columnFor(chosen, assignment.title());
        if (column.isEmpty() && chosen.isPresent()) {
            throw new BadInputException("The export does not have just one assignment called " + chosen.get() + ". "
                    + export.howToChooseAColumn());
        } else if (column.isPresent() && chosen.isEmpty() && !column.get().heading().isEmpty()) {
            settings.set(Settings.Name.COLUMN, column.get().title());
            news.accept("The grades are for " + column.get().title() + " on " + export.site().name()
                    + ". If that is not this assignment, name the right one with --column.");
        }
    }

    /** It has only some of the students, and grades that the site may not have. */
    private void refuseAnImportFile(Path file) {
        Path real = RealPath.of(file);
        for (CourseSite site : Sites.ALL) {
            String name = site.fileName() + ".csv";
            if (real.equals(RealPath.of(folder.path()).resolve(name)) && folder.files().isAsWritten(name)) {
                throw new BadInputException(file + " is the grader's file for " + site.name() + " to import. Give "
                        + site.exportWanted().orElseThrow() + " instead.");
            }
        }
    }
}
