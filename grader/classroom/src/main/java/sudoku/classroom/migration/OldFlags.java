package sudoku.classroom.migration;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import sudoku.grader.grade.Flag;

/** The flags of format 1, which were strings. Each started with a few words of its own. */
final class OldFlags {
    private static final Map<Flag.Kind, List<String>> STARTS = new EnumMap<>(Map.of(
            Flag.Kind.NOT_RUN, List.of("could not be run", "nothing usable", "encoding", "its JVM ended", "Checkstyle"),
            Flag.Kind.MAY_HAVE_COST_POINTS, List.of("may have cost points", "the model solution", "may be only slow"),
            Flag.Kind.MAY_VARY, List.of("close to the time limit", "its work varies", "a test's own timeout"),
            Flag.Kind.UNCLEAR_EVIDENCE, List.of("unclear evidence", "gives its own meaning"),
            Flag.Kind.WHICH_FILE, List.of("several solvers", "toss-up", "not read"),
            Flag.Kind.WHICH_UPLOAD, List.of("upload order", "rebuilt", "attempts"),
            Flag.Kind.WHOSE, List.of("whose", "perhaps a team", "not on the roster")));

    /** The words before a flag's colon, which now are its kind. */
    private static final Pattern LABEL = Pattern.compile("^[a-z -]+: ");

    private OldFlags() {
    }

    /** Those of the flags that hold a score now. */
    static List<Flag> thatHold(List<String> flags) {
        List<Flag> found = new ArrayList<>();
        for (String flag : flags) {
            for (Flag.Kind kind : STARTS.keySet()) {
                if (STARTS.get(kind).stream().anyMatch(flag::startsWith)) {
                    found.add(kind.because(LABEL.matcher(flag).replaceFirst("")));
                }
            }
        }
        return found;
    }
}
