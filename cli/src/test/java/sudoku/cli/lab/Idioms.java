package sudoku.cli.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file of ways to write a notebook, made into one notebook whose solver prints what each leaves behind. In the file
 * an idiom is a title, its cells with {@code ---} between them, and {@code => EXPRESSION is VALUE}. Each {@code §}
 * becomes the idiom's number, so that no two share a name.
 *
 * @param expected the line that each idiom should make the solver print
 */
record Idioms(String name, List<String> cells, List<String> expected) {
    /** Begins each line that the solver prints, to tell it from the text of a drawing. */
    static final String MARK = "=> ";

    private static final Pattern IDIOM = Pattern.compile("(?ms)^# (.*?)\\n(.*?)\\n=> (.*?) is (.*?)$");

    static List<Idioms> all() throws IOException {
        List<Idioms> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src", "test", "resources", "idioms"))) {
            for (Path file : files.sorted().toList()) {
                all.add(read(file));
            }
        }
        return all;
    }

    @Override
    public String toString() {
        return name;
    }

    private static Idioms read(Path file) throws IOException {
        List<String> cells = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        StringBuilder printing = new StringBuilder();
        for (MatchResult idiom : IDIOM.matcher(Files.readString(file)).results().toList()) {
            String number = Integer.toString(expected.size());
            cells.addAll(List.of(idiom.group(2).replace("§", number).split("\n---\n")));
            printing.append("System.out.println(\"%s: \" + (%s));\n"
                    .formatted(MARK + idiom.group(1), idiom.group(3).replace("§", number)));
            expected.add(MARK + idiom.group(1) + ": " + idiom.group(4));
        }
        cells.add("class Printer implements Solver { public void solve(Board board) {\n" + printing + "} }");
        cells.add("new Printer().solve(PROBLEM_1.board());");
        return new Idioms(file.getFileName().toString(), cells, expected);
    }
}
