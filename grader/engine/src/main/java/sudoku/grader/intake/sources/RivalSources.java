package sudoku.grader.intake.sources;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.grader.intake.archives.FileKind;

/** The rules for choosing between sources of one upload, when only one of them can be graded. */
final class RivalSources {
    /** Canvas adds -1, -2 and so on to the name of a file that is handed in again, and in the end a random id. */
    private static final Pattern NUMBERED = Pattern.compile("(.*?)-(?:(\\d{1,2})|[0-9a-f]{8}-[0-9a-f-]{27})");
    private static final int NUMBER_OF_A_RANDOM_ID = 100;
    /** A zip keeps times only to two seconds, and copying a folder takes a moment. */
    private static final long TOLERANCE_MILLIS = 2_000;
    private static final Comparator<CandidateSource> LIKELIEST_FIRST = Comparator.comparing(CandidateSource::isBackup)
            .thenComparing(found -> !found.isNotebook() && !found.isNamedAfterItsClass())
            .thenComparing(Comparator.comparingLong(CandidateSource::modified).reversed())
            .thenComparing(CandidateSource::path);

    /** A file's name as Canvas numbers it: {@code Mine-2.java} is number 2 of Mine, and {@code Mine.java} number 0. */
    private record NumberedName(String stem, int number) {
        static NumberedName of(String name) {
            String stem = FileKind.stemOf(name.replaceFirst("\\.tar(-[^.]+)\\.gz$", "$1.tgz"));
            Matcher parts = NUMBERED.matcher(stem);
            if (FileKind.of(name) == FileKind.OTHER || !parts.matches()) {
                return new NumberedName(stem, 0);
            }
            return new NumberedName(parts.group(1),
                    parts.group(2) == null ? NUMBER_OF_A_RANDOM_ID : Integer.parseInt(parts.group(2)));
        }
    }

    private RivalSources() {
    }

    /** The latest of the rivals; or, where their order is not known, the likeliest. */
    static CandidateSource best(List<CandidateSource> rivals) {
        return rivals.stream().min(Comparator
                .comparing((CandidateSource each) -> rivals.stream().anyMatch(other -> isLater(other, each)))
                .thenComparing(LIKELIEST_FIRST)).orElseThrow();
    }

    /** Whether the student may well have meant the loser. */
    static boolean isInDoubt(CandidateSource winner, CandidateSource loser) {
        boolean newer = loser.modified() > winner.modified() + TOLERANCE_MILLIS
                || NumberedName.of(loser.file().name()).number() > NumberedName.of(winner.file().name()).number();
        boolean plainBackup = loser.isBackup() && !winner.isBackup() && !newer;
        return loser.differsFrom(winner) && !isLater(winner, loser) && !plainBackup;
    }

    /** Whether the course site's numbers show that the first was uploaded after the second. */
    static boolean isLater(CandidateSource first, CandidateSource second) {
        if (first.serial() > 0 && second.serial() > 0 && first.serial() != second.serial()) {
            return first.serial() > second.serial();
        }
        String[] firstPath = first.path().split("/");
        String[] secondPath = second.path().split("/");
        int fork = Arrays.mismatch(firstPath, secondPath);
        if (fork < 0 || fork == Math.min(firstPath.length, secondPath.length)) {
            return false;
        }
        NumberedName firstName = NumberedName.of(firstPath[fork]);
        NumberedName secondName = NumberedName.of(secondPath[fork]);
        // A name may end in a number of its own, as lab-3.ipynb does before lab-3-1.ipynb.
        return firstName.stem().equals(secondName.stem()) ? firstName.number() > secondName.number()
                : firstName.number() > 0 && firstName.stem().equals(FileKind.stemOf(secondPath[fork]));
    }

    /** Whether the first came in a later archive. That is a whole project, and so no part of the second's. */
    static boolean isInLaterArchive(CandidateSource first, CandidateSource second) {
        return isLater(first, second) && first.path().contains("/");
    }
}
