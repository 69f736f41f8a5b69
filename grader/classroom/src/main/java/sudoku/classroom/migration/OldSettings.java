package sudoku.classroom.migration;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Sites;
import sudoku.common.files.RealPath;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.sheet.Sheet;

/** The options that version 1.1.0 remembered. */
record OldSettings(JsonNode saved, Path folder) {
    void copyInto(Settings settings) {
        copyText("column", Settings.Name.COLUMN, settings);
        copyText("due", Settings.Name.DUE, settings);
        copyText("language", Settings.Name.LANGUAGE, settings);
        settings.setScale(saved.path("scaleStarts").valueStream().map(JsonNode::asDouble).toList());
        settings.set(Settings.Name.INSTRUCTORS_FILES, String.join("\n", instructorsFiles()));
        if (saved.hasNonNull("teams")) {
            settings.setTeams(new Teams(membersIn(saved.path("teams"))));
        }
        copyRosterAndExport(settings);
    }

    /** The fingerprint that a student's file has of the worksheet, if their work came after it. */
    String worksheetFingerprint() {
        return new Fingerprint().add(worksheet().toString()).toString();
    }

    private void copyText(String key, Settings.Name name, Settings settings) {
        if (saved.path(key).isTextual()) {
            settings.set(name, saved.path(key).asText());
        }
    }

    /** They were saved relative to the results folder. */
    private List<String> instructorsFiles() {
        List<String> paths = new ArrayList<>();
        for (String relative : OldState.textsIn(saved.path("sheets"))) {
            paths.add(RealPath.of(folder).resolve(relative).normalize().toString());
        }
        Collections.sort(paths);
        return paths;
    }

    private void copyRosterAndExport(Settings settings) {
        JsonNode roster = saved.path("roster");
        Optional<CourseSite> rosterSite = Sites.named(roster.path("site").asText());
        if (saved.hasNonNull("worksheet")) {
            settings.setExport(Sites.WORKSHEET_SITE, Sheet.of(folder, worksheet()));
        } else if (rosterSite.isPresent()) {
            settings.setExport(rosterSite.get(), exportOf(roster));
            return;
        }
        if (saved.hasNonNull("roster")) {
            settings.setRoster(new Roster(membersIn(roster), roster.path("idHeading").asText()));
        }
    }

    private List<List<String>> worksheet() {
        return saved.path("worksheet").valueStream().map(OldState::textsIn).toList();
    }

    /** Lays an export's students and columns out again, under headings that each site's reader takes. */
    private Sheet exportOf(JsonNode roster) {
        List<JsonNode> columns = roster.path("columns").valueStream().toList();
        List<String> headings = new ArrayList<>(List.of(roster.path("idHeading").asText(), "Name", "Section", "Email"));
        List<String> maximums = new ArrayList<>(List.of("", "Points Possible", "", ""));
        for (JsonNode column : columns) {
            headings.add(column.path("heading").asText());
            maximums.add(column.path("maximum").asText());
        }
        List<List<String>> rows = new ArrayList<>(List.of(headings, maximums));
        for (Roster.Member member : membersIn(roster)) {
            List<String> row = new ArrayList<>(List.of(member.id(), member.name(), member.section(), member.email()));
            for (JsonNode column : columns) {
                row.add(column.path("grades").path(member.id()).asText());
            }
            rows.add(row);
        }
        return Sheet.of(folder, rows);
    }

    private static List<Roster.Member> membersIn(JsonNode list) {
        List<Roster.Member> members = new ArrayList<>();
        for (JsonNode member : list.path("members")) {
            members.add(new Roster.Member(member.path("id").asText(), member.path("name").asText(),
                    member.path("section").asText(), member.path("email").asText(), member.path("team").asText()));
        }
        return members;
    }
}
