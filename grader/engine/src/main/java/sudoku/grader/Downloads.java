package sudoku.grader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.RealPath;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.Settings;

/** Opens the submissions of a run, and refuses any that would be tangled up with its folder of results. */
final class Downloads {
    private Downloads() {
    }

    /** Opens the submissions. It writes nothing, so a refusal leaves no trace. */
    static ClassDownload open(Path submissions, Path results, Settings given, Intake intake) {
        Path out = RealPath.of(results);
        Path real = RealPath.of(submissions);
        if (real.startsWith(out) && !out.equals(real.getParent()) && !OldResults.contain(real)) {
            throw new BadInputException("The results need a folder of their own, apart from the submissions.");
        }
        List<Path> instructorsPaths = Stream.of(List.of("."), given.sheets(), ClassIndex.settingsIn(out).sheets())
                .flatMap(List::stream).map(path -> out.resolve(path).normalize()).toList();
        ClassDownload download = intake.open(submissions, instructorsPaths, studentsIn(out, given));
        Optional<String> student = download.studentFolderAround(out);
        if (student.isPresent()) {
            download.close();
            throw new BadInputException("--out lies within the folder of the student " + student.get()
                    + ". The results need a folder of their own.");
        }
        return download;
    }

    /** The students who had a score when the last run finished, and any on a roster that is given now. */
    private static Set<String> studentsIn(Path out, Settings given) {
        Set<String> students = new HashSet<>();
        given.classList().ifPresent(roster -> roster.members().forEach(member -> students.add(member.id())));
        given.teams().ifPresent(teams -> teams.members().forEach(member -> students.add(member.id())));
        try {
            if (Files.isDirectory(out)) {
                students.addAll(OutputFolder.lastScoresIn(out).keySet());
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot use " + out + " for the results", e);
        }
        return students;
    }
}
