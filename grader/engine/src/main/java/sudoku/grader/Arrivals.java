package sudoku.grader;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Owners;
import sudoku.grader.intake.Upload;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.Settings;
import sudoku.grader.submission.Student;

/**
 * What one run's download brings to a stored class.
 *
 * @param uploads one for each student, with a team's given to each member
 * @param settings those that were given, and what the download adds to them
 * @param mistaken the ids in the class that an earlier run took for students, and that are really a team's or a site's
 */
record Arrivals(List<Upload> uploads, Settings settings, List<String> mistaken) {
    /** Works out whose the download's uploads are. */
    static Arrivals of(ClassDownload download, Settings given, ClassIndex index) {
        Settings all = index.example() ? given : given.over(index.settings());
        List<Student> uploaders = download.uploads().stream().map(Upload::student).toList();
        Teams onMoodle = all.worksheet().filter(any -> given.teams().isEmpty())
                .map(sheet -> sheet.teams(uploaders.stream().map(Student::name).toList())).orElse(Teams.NONE);
        Teams teams = onMoodle.isEmpty() ? all.teams().orElse(Teams.NONE) : onMoodle;
        List<Upload> uploads = new Owners(all.classList(), teams).assign(download.uploads());

        Set<String> real = uploads.stream().map(upload -> upload.student().id()).collect(Collectors.toSet());
        all.classList().ifPresent(roster -> real.addAll(roster.membersOf(index.students()).keySet()));
        return new Arrivals(uploads, given.withDownloadFrom(download.site(), onMoodle), uploaders.stream()
                .map(Student::id).filter(id -> !index.example() && index.students().contains(id) && !real.contains(id))
                .toList());
    }

    /** What a run with no download brings. */
    static Arrivals none(Settings given) {
        if (given.teams().isPresent()) {
            throw new BadInputException("--teams says whose each upload is, so give the download with it.");
        }
        return new Arrivals(List.of(), given, List.of());
    }

    /** The same, without the uploads of these students. */
    Arrivals without(List<String> ids) {
        return new Arrivals(uploads.stream().filter(upload -> !ids.contains(upload.student().id())).toList(), settings,
                mistaken);
    }
}
