package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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

    /** One of them, with the score that would stand. */
    record HeldStudent(Link student, String score, List<String> reasons) { }

    /** A list for each kind of flag that holds any of these scores. */
    static List<HeldList> allIn(List<StudentResult> results, Function<StudentResult, Link> linkTo) {
        List<HeldList> lists = new ArrayList<>();
        for (Flag.Kind kind : Flag.Kind.values()) {
            List<HeldStudent> students = new ArrayList<>();
            List<String> ids = new ArrayList<>();
            for (StudentResult result : results) {
                List<String> reasons = result.standing().holds().stream().filter(flag -> flag.kind() == kind)
                        .map(flag -> TerminalText.of(StringUtils.capitalize(flag.text()))).toList();
                if (!reasons.isEmpty()) {
                    students.add(new HeldStudent(linkTo.apply(result),
                            Points.outOf(result.grade().score(), result.grade().worth()), reasons));
                    ids.add(result.student().id());
                }
            }
            if (!students.isEmpty()) {
                lists.add(new HeldList(kind.title(), kind.remedy(), forAShell(String.join(",", ids)), students.size(),
                        students.size() <= MOST_SHOWN_UNFOLDED, students));
            }
        }
        return lists;
    }

    /** A student chose their file's name, and the instructor may paste it into a command. */
    static String forAShell(String text) {
        String plain = TerminalText.of(text);
        return plain.matches("\\w[\\w,.-]*") ? plain : "'" + plain.replace("'", "'\\''") + "'";
    }
}
