package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Points;
import sudoku.grader.results.StudentResult;

/**
 * The students whose scores one kind of flag holds, and what to do about it.
 *
 * @param ids all of theirs, as {@code --accept} takes them in a shell
 */
record HeldList(String title, String remedy, String ids, int count, boolean open, List<HeldStudent> students) {
    private static final int MOST_SHOWN_UNFOLDED = 12;
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("\\w[\\w,.-]*");

    /** One of them, with the score that would stand. */
    record HeldStudent(Link student, String score, List<String> reasons) { }

    /** A list for each kind of flag that holds any of these scores. */
    static List<HeldList> allIn(List<StudentResult> results, Function<StudentResult, Link> linkTo) {
        List<HeldList> lists = new ArrayList<>();
        for (Flag.Kind kind : Flag.Kind.values()) {
            List<StudentResult> held = results.stream().filter(result -> !reasonsOf(kind, result).isEmpty()).toList();
            if (!held.isEmpty()) {
                lists.add(of(kind, held, linkTo));
            }
        }
        return lists;
    }

    /** Quotes an id. A student may have chosen it, as a file's name, and the instructor may paste it into a command. */
    static String quotedForShell(String text) {
        String plain = TerminalText.of(text);
        if (NEEDS_NO_QUOTES.matcher(plain).matches()) {
            return plain;
        }
        return "'" + plain.replace("'", "'\\''") + "'";
    }

    private static HeldList of(Flag.Kind kind, List<StudentResult> held, Function<StudentResult, Link> linkTo) {
        List<HeldStudent> students = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        for (StudentResult result : held) {
            String score = Points.outOf(result.grade().score(), result.grade().worth());
            students.add(new HeldStudent(linkTo.apply(result), score, reasonsOf(kind, result)));
            ids.add(result.student().id());
        }
        String idsForShell = quotedForShell(String.join(",", ids));
        boolean open = students.size() <= MOST_SHOWN_UNFOLDED;
        return new HeldList(kind.title(), kind.remedy(), idsForShell, students.size(), open, students);
    }

    private static List<String> reasonsOf(Flag.Kind kind, StudentResult result) {
        return result.standing().holds().stream().filter(flag -> flag.kind() == kind)
                .map(flag -> TerminalText.of(StringUtils.capitalize(flag.text()))).toList();
    }
}
