package sudoku.classroom.migration;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.record.GradeLog;
import sudoku.classroom.record.Settings;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.SiteCell;
import sudoku.classroom.sites.SiteScale;
import sudoku.classroom.sites.Sites;
import sudoku.common.files.TextDecoder;
import sudoku.grader.sheet.Sheet;

/** The files that version 1.0.0 wrote for the two course sites that it knew. No later site needs a place here. */
record OldImportFiles(Path folder, TextDecoder decoder) {
    private static final String CANVAS_FILE = "canvas.csv";
    private static final String MOODLE_FILE = "moodle.csv";
    private static final int CANVAS_GRADE_COLUMN = 3;

    /** Copies the title that the grades had on Canvas, and Moodle's worksheet. */
    void copySettingsInto(Settings settings, String ownTitle) {
        Optional<Sheet> canvas = OldTables.sheetAt(folder.resolve(CANVAS_FILE), decoder);
        if (canvas.isPresent()) {
            String title = canvas.get().header().at(CANVAS_GRADE_COLUMN);
            if (!title.equals(ownTitle)) {
                settings.set(Settings.Name.COLUMN, title);
            }
        }
        Optional<Sheet> worksheet = worksheet();
        if (worksheet.isPresent()) {
            settings.setExport(Sites.WORKSHEET_SITE, worksheet.get());
        }
    }

    /** Notes the grades in these files as sent. */
    void copySentInto(GradeLog gradeLog, Map<String, OldGradeRow> rows) {
        Optional<Sheet> canvas = OldTables.sheetAt(folder.resolve(CANVAS_FILE), decoder);
        if (canvas.isPresent()) {
            copyFromCanvas(canvas.get(), gradeLog);
        }
        Optional<Sheet> worksheet = worksheet();
        if (worksheet.isPresent()) {
            copyFromWorksheet(worksheet.get(), gradeLog, rows);
        }
    }

    private static void copyFromCanvas(Sheet sheet, GradeLog gradeLog) {
        for (Sheet.Row row : sheet.rows()) {
            String id = sheet.text(row, "id");
            if (!id.isEmpty()) {
                gradeLog.addSentEarlier(id, row.at(CANVAS_GRADE_COLUMN), "");
            }
        }
    }

    /** A worksheet also has the grades that Moodle had before. Only those that match a score are the grader's. */
    private static void copyFromWorksheet(Sheet sheet, GradeLog gradeLog, Map<String, OldGradeRow> rows) {
        CourseSite site = Sites.WORKSHEET_SITE;
        GradeColumn column = site.readExport(sheet, List.of()).columns().get(0);
        if (column.scale().isEmpty()) {
            return;
        }
        for (String id : column.cells().keySet()) {
            OldGradeRow row = rows.get(id);
            if (row == null || row.maximum() <= 0) {
                continue;
            }
            SiteCell cell = column.cellOf(id);
            String gradersGrade = column.scale().get().gradeFor(row.score() / row.maximum());
            if (SiteScale.areSame(cell.grade(), gradersGrade)) {
                String comment = site.isGradersComment(cell.comment()) ? cell.comment() : "";
                gradeLog.addSentEarlier(id, cell.grade(), comment);
            }
        }
    }

    private Optional<Sheet> worksheet() {
        Path file = folder.resolve(MOODLE_FILE);
        return Files.exists(file) ? Optional.of(Sites.readWorksheet(file, decoder)) : Optional.empty();
    }
}
