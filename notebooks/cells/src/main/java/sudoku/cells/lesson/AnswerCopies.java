package sudoku.cells.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.ParsedJava;

/** Recognises the code of a lesson's answers wherever it is written again, in whatever layout. */
final class AnswerCopies {
    /** A body that is shorter than this, such as a number, turns up in text by chance. */
    private static final int SHORTEST_BODY = 10;
    /** A body that only returns a long expression, which by itself gives the answer away. */
    private static final Pattern RETURN_OF_AN_EXPRESSION = Pattern.compile("return([^;]{20,});");
    private static final Pattern LAYOUT = Pattern.compile("(?m)^[ >]+|[\\s{}]");

    private AnswerCopies() {
    }

    /** Whether the text has an answer in full, even as a comment. */
    static boolean hasAWholeAnswer(String text, Lesson lesson) {
        String code = withoutSlashesOrSpaces(text);
        for (LessonExercise exercise : lesson.exercises()) {
            String answer = withoutSlashesOrSpaces(exercise.answer());
            if (!answer.isEmpty() && code.contains(answer)) {
                return true;
            }
        }
        return false;
    }

    /** What the students have to write in each exercise, without its signature, its comments or its layout. */
    static List<String> bodiesIn(Lesson lesson) {
        List<String> bodies = new ArrayList<>();
        for (LessonExercise exercise : lesson.exercises()) {
            String stub = bare(exercise.stub());
            for (String written : ParsedJava.bodiesOf(exercise.name(), exercise.answer())) {
                String body = bare(written);
                if (body.length() >= SHORTEST_BODY && !stub.contains(body)) {
                    Matcher expression = RETURN_OF_AN_EXPRESSION.matcher(body);
                    bodies.add(expression.matches() ? expression.group(1) : body);
                }
            }
        }
        return bodies;
    }

    /** Whether prose has one of these bodies, as Markdown or as HTML. */
    static boolean proseHasAny(List<String> bodies, String prose) {
        String text = Parser.unescapeEntities(prose, true);
        return bodies.stream().anyMatch(bare(text)::contains) || commentsHaveAny(bodies, text);
    }

    /**
     * Whether code has one of these bodies commented out. The lesson's running code may well do what an answer does.
     */
    static boolean commentsHaveAny(List<String> bodies, String code) {
        String running = bare(code);
        String withComments = LAYOUT.matcher(code.replace("//", "")).replaceAll("");
        return bodies.stream().anyMatch(body -> withComments.contains(body) && !running.contains(body));
    }

    private static String bare(String code) {
        return LAYOUT.matcher(JavaText.withoutComments(code)).replaceAll("");
    }

    private static String withoutSlashesOrSpaces(String code) {
        return JavaText.withoutWhitespace(code.replace("//", ""));
    }
}
