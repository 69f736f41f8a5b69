package sudoku.grader.intake.sources;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Chooses between sources of one upload, when only one of them can be graded. */
final class RivalSources {
    /** A zip keeps times only to two seconds, and copying a folder takes a moment. */
    private static final long TOLERANCE_MILLIS = 2_000;
    /** False sorts before true, so backups come last, and before them the files that are not named as Java expects. */
    private static final Comparator<CandidateSource> LIKELIEST_FIRST = Comparator
            .comparing(CandidateSource::isBackup)
            .thenComparing(RivalSources::isMisnamed)
            .thenComparing(CandidateSource::modified, Comparator.reverseOrder())
            .thenComparing(CandidateSource::path);

    private RivalSources() {
    }

    /** The latest of the rivals; or, where their order is not known, the likeliest. */
    static CandidateSource best(List<CandidateSource> rivals) {
        List<CandidateSource> latest = rivals.stream().filter(each -> !UploadOrder.anyIsLater(rivals, each)).toList();
        return Collections.min(latest.isEmpty() ? rivals : latest, LIKELIEST_FIRST);
    }

    /** Whether the choice is one for the instructor to check. */
    static boolean mayHaveMeantTheLoser(CandidateSource winner, CandidateSource loser) {
        if (!loser.differsFrom(winner) || UploadOrder.isLater(winner, loser)) {
            return false;
        }
        boolean loserLooksNewer = loser.modified() > winner.modified() + TOLERANCE_MILLIS
                || UploadOrder.numberInNameOf(loser) > UploadOrder.numberInNameOf(winner);
        boolean loserIsPlainlyABackup = loser.isBackup() && !winner.isBackup() && !loserLooksNewer;
        return !loserIsPlainlyABackup;
    }

    private static boolean isMisnamed(CandidateSource source) {
        return !source.isNotebook() && !source.isNamedAfterItsClass();
    }
}
