package sudoku.grader.intake;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.intake.Snippet.Kind;

/** Makes one Java file of a notebook's solver: a class with the snippets inside it, and where each line came from. */
final class NotebookSource {
    private static final int MOST_CODE = 300_000;
    private static final int MOST_SNIPPETS = 2_000;
    /** Those of the kernel's imports that do not draw or check. */
    private static final String IMPORTS = Stream.of("java.util", "java.util.concurrent", "java.util.function",
            "java.util.regex", "java.util.stream", "java.io", "java.math", "java.net", "sudoku", "sudoku.draw",
            "sudoku.fast", "sudoku.logic", "sudoku.methods", "sudoku.puzzles", "static sudoku.puzzles.ReportPuzzles")
            .map(name -> "import " + name + ".*;").collect(Collectors.joining(" "));
    private static final String PRINTF =
            "static void printf(String format, Object... values) { System.out.printf(format, values); }";
    /** The kernel takes no notice of these at the top of a snippet, and so neither may we. */
    private static final Pattern MODIFIER = Pattern.compile("\\b(static|private|protected|public)\\b");

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder origins = new StringBuilder();

    private NotebookSource() {
    }

    /** The source, unless the notebook has no solver. Types with the wanted names are kept even if it needs none. */
    static Optional<SourceFile> of(String path, String json, Set<String> wanted) throws IOException {
        List<Snippet> snippets = SolverSnippets.of(snippetsOf(path, json), wanted);
        if (snippets.isEmpty()) {
            return Optional.empty();
        }
        NotebookSource source = new NotebookSource();
        source.add(IMPORTS, path);
        snippets.stream().filter(snippet -> snippet.kind() == Kind.IMPORT).forEach(source::add);
        boolean ownPrintf = snippets.stream().anyMatch(snippet -> snippet.names().contains("printf"));
        source.add("class $Notebook { " + (ownPrintf ? "" : PRINTF), path);
        snippets.stream().filter(snippet -> snippet.kind() != Kind.IMPORT).forEach(source::add);
        source.add("}", "cell " + snippets.get(snippets.size() - 1).cell() + ", at its end");
        return Optional.of(new SourceFile(path, source.text.toString(), source.origins.toString()));
    }

    private static List<Snippet> snippetsOf(String path, String json) throws IOException {
        JsonNode cells;
        try {
            cells = new ObjectMapper().readTree(json).path("cells");
        } catch (JacksonException e) {
            throw new IOException(path + " is damaged: it is not the JSON of a notebook", e);
        }
        List<Snippet> snippets = new ArrayList<>();
        int length = 0;
        for (int index = 0; index < cells.size(); index++) {
            if (cells.path(index).path("cell_type").asText().equals("code")) {
                JsonNode source = cells.path(index).path("source");
                String code = source.isArray() ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining())
                        : source.asText();
                length += code.length();
                if (length > MOST_CODE || snippets.size() > MOST_SNIPPETS) {
                    throw new IOException(path + " has more than 300 kB of code, or 2,000 statements");
                }
                snippets.addAll(Snippet.in(code.replaceAll("\r\n?", "\n").replace('\u00A0', ' '), index + 1));
            }
        }
        return snippets;
    }

    private void add(Snippet snippet) {
        String code = snippet.code().stripTrailing();
        String body = snippet.text().substring(0, code.length());
        // The kernel supplies the semicolon at the end of a cell.
        boolean closed = code.endsWith(";") || snippet.kind() == Kind.TYPE || snippet.kind() == Kind.METHOD;
        body += closed || code.endsWith("}") && snippet.kind() == Kind.STATEMENT && !code.contains("=") ? "" : ";";
        String member = switch (snippet.kind()) {
            case IMPORT -> body;
            case STATEMENT -> "static { " + body.replaceFirst("};$", code.matches("(?s)(for|if|while|try)\\b.*") ? "}" : "};") + " }";
            default -> "static " + withoutModifiers(body, code).replaceFirst("^ *(final +)?var ", "var ");
        };
        member += member.startsWith("static var ") ? "/*var*/" : "";
        int line = snippet.line();
        for (String each : member.split("\n", -1)) {
            add(each, "cell " + snippet.cell() + ", line " + line++);
        }
    }

    private void add(String line, String origin) {
        text.append(line).append('\n');
        origins.append(origin.replaceAll("\\R", " ")).append('\n');
    }

    private static String withoutModifiers(String body, String code) {
        StringBuilder plain = new StringBuilder(body);
        String top = JavaText.topLevel(code);
        List<int[]> spans = new ArrayList<>();
        for (Matcher modifier = MODIFIER.matcher(top); modifier.find();) {
            spans.add(0, new int[] {modifier.start(), modifier.end()});
        }
        spans.forEach(span -> plain.delete(span[0], span[1] + (body.startsWith(" ", span[1]) ? 1 : 0)));
        return plain.toString();
    }
}
