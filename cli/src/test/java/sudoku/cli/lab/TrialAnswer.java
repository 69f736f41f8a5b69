package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A model-written answer to an exercise, as the lesson's file in {@code answers/} has it:
 *
 * <pre>
 * === gcd wrong: It forgets that a number may be 0.
 * hint: Every number divides 0.
 * int gcd(int a, int b) { ...
 * </pre>
 *
 * <p>An answer that was written with the check in view has {@code , added} after its {@code right} or {@code wrong}.
 *
 * @param blind whether it was written without seeing the check
 * @param hint what the check says to it; empty, with no line in the file, if that gives no hint
 */
record TrialAnswer(String exercise, boolean right, boolean blind, String description, String hint, String code) {
    private static final Pattern ENTRY =
            Pattern.compile("=== (\\w+) (right|wrong)(, added)?: (.+)\n(?:hint: (.+)\n)?((?s).+)");

    static List<TrialAnswer> allIn(Path file) throws IOException {
        List<TrialAnswer> answers = new ArrayList<>();
        for (String text : Files.readString(file).split("(?m)^(?====)")) {
            Matcher entry = ENTRY.matcher(text);
            if (!entry.matches()) {
                throw new IOException(file + " has an entry that is not an answer:\n" + text);
            }
            String hint = entry.group(5) == null ? "" : entry.group(5);
            answers.add(new TrialAnswer(entry.group(1), entry.group(2).equals("right"), entry.group(3) == null,
                    entry.group(4), hint, entry.group(6).strip()));
        }
        return answers;
    }

    /** The first wrong answer to an exercise. No two lessons have exercises of the same name. */
    static TrialAnswer firstWrongTo(Lesson.Exercise exercise) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of("src", "test", "resources", "answers"))) {
            for (Path file : files) {
                for (TrialAnswer answer : allIn(file)) {
                    if (answer.exercise().equals(exercise.name()) && !answer.right()) {
                        return answer;
                    }
                }
            }
        }
        throw new AssertionError("There is no wrong answer to " + exercise.name() + ".");
    }

    TrialAnswer withHint(String other) {
        return new TrialAnswer(exercise, right, blind, description, other, code);
    }

    String heading() {
        return "=== " + exercise + (right ? " right" : " wrong") + (blind ? "" : ", added") + ": " + description;
    }

    /** Its entry in the file. */
    String toText() {
        return heading() + "\n" + (hint.isEmpty() ? "" : "hint: " + hint + "\n") + code + "\n";
    }
}
