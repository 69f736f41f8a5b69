package sudoku.grader.intake.sources;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.grader.intake.archives.FileKind;

/** Tells which of two sources was uploaded later, from the numbers that a course site gives to files. */
final class UploadOrder {
    /** Canvas adds -1, -2 and so on to the name of a file that is handed in again, and in the end a random id. */
    private static final Pattern NUMBERED =
            Pattern.compile("(?<stem>.*?)-(?:(?<number>\\d{1,2})|[0-9a-f]{8}-[0-9a-f-]{27})");
    private static final int NUMBER_OF_A_RANDOM_ID = 100;
    /** Canvas puts its number inside a double extension, as in {@code lab.tar-1.gz}. */
    private static final Pattern NUMBERED_TAR = Pattern.compile("\\.tar(-[^.]+)\\.gz$");

    /** A file's name as Canvas numbers it: {@code Mine-2.java} is number 2 of Mine, and {@code Mine.java} number 0. */
    private record NumberedName(String stem, int number) {
        static NumberedName of(String name) {
            String stem = FileKind.stemOf(NUMBERED_TAR.matcher(name).replaceFirst("$1.tgz"));
            Matcher parts = NUMBERED.matcher(stem);
            if (FileKind.of(name) == FileKind.OTHER || !parts.matches()) {
                return new NumberedName(stem, 0);
            }
            String digits = parts.group("number");
            int number = digits == null ? NUMBER_OF_A_RANDOM_ID : Integer.parseInt(digits);
            return new NumberedName(parts.group("stem"), number);
        }
    }

    private UploadOrder() {
    }

    /** Whether the first is known to have been uploaded after the second. */
    static boolean isLater(CandidateSource first, CandidateSource second) {
        if (first.serial() > 0 && second.serial() > 0 && first.serial() != second.serial()) {
            return first.serial() > second.serial();
        }
        String[] firstPath = first.path().split("/");
        String[] secondPath = second.path().split("/");
        int firstDifference = Arrays.mismatch(firstPath, secondPath);
        if (firstDifference < 0 || firstDifference == Math.min(firstPath.length, secondPath.length)) {
            return false;
        }
        return isLaterName(firstPath[firstDifference], secondPath[firstDifference]);
    }

    /** Whether any of the others is known to have been uploaded after the source. */
    static boolean anyIsLater(List<CandidateSource> others, CandidateSource source) {
        return others.stream().anyMatch(other -> isLater(other, source));
    }

    /** Whether the first came in a later archive. That is a whole project, and so no part of the second's. */
    static boolean isInLaterArchive(CandidateSource first, CandidateSource second) {
        return isLater(first, second) && first.path().contains("/");
    }

    /** The number that Canvas added to the source's own name; 0 if it added none. */
    static int numberInNameOf(CandidateSource source) {
        return NumberedName.of(source.name()).number();
    }

    private static boolean isLaterName(String firstName, String secondName) {
        NumberedName first = NumberedName.of(firstName);
        NumberedName second = NumberedName.of(secondName);
        if (first.stem().equals(second.stem())) {
            return first.number() > second.number();
        }
        // A name may end in a number of its own, as lab-3.ipynb does before lab-3-1.ipynb.
        return first.number() > 0 && first.stem().equals(FileKind.stemOf(secondName));
    }
}
