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
    private static final int MOST_SNIPPETS = 1_000;
    private static final Pattern OVERLONG_NAME = Pattern.compile("(?<![\\w$\\p{L}])[\\w$\\p{L}]{200}");
    /** Those of the kernel's imports that do not draw or check. */
    private static final String IMPORTS = Stream.of("java.util", "java.util.concurrent", "java.util.function",
            "java.util.regex", "java.util.stream", "java.io", "java.math", "java.net", "sudoku", "sudoku.draw",
            "sudoku.fast", "sudoku.logic", "sudoku.methods", "sudoku.puzzles", "static sudoku.puzzles.ReportPuzzles")
            .map(name -> "import " + name + ".*;").collect(Collectors.joining(" "));
    private static final String PRINTF =
            "static void printf(String format, Object... values) { System.out.printf(format, values); }";
    /** The kernel takes no notice of these at the top of a snippet, and so neither may we. */
    private static final Pattern MODIFIER = Pattern.compile("\\b(static|private|protected|public)\\b ?");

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
                String code = source.isArray()
                        ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining()) : source.asText();
                length += code.length();
                if (length > MOST_CODE || OVERLONG_NAME.matcher(JavaText.code(code)).find()) {
                    throw new IOException(path + " has more than 300 kB of code, or a name of 200 letters");
                }
                snippets.addAll(Snippet.in(code.replaceAll("\r\n?", "\n").replace('\u00A0', ' '), index + 1));
                if (snippets.size() > MOST_SNIPPETS) {
                    throw new IOException(path + " has more than 1,000 statements and declarations");
                }
            }
        }
        return snippets;
    }

    /** What we add goes on lines of its own, so that a line quoted to the student is as they wrote it. */
    private void add(Snippet snippet) {
        String code = snippet.code().stripTrailing();
        String body = snippet.text().substring(0, code.length());
        boolean statement = snippet.kind() == Kind.STATEMENT;
        boolean block = code.endsWith("}") && (statement ? code.matches("(?s)(for|if|while|try|switch)\\b.*|\\{.*")
                : snippet.kind() != Kind.VARIABLE);
        // The kernel supplies the semicolon at the end of a cell.
        body += block || code.endsWith(";") ? "" : ";";
        int line = snippet.line();
        if (snippet.kind() != Kind.IMPORT) {
            add(statement ? "static {" : "static", "cell " + snippet.cell() + ", line " + line);
            body = statement ? body : withoutModifiers(body, code).replaceFirst("^final +var ", "var ");
        }
        for (String each : body.split("\n", -1)) {
            add(each, "cell " + snippet.cell() + ", line " + line++);
        }
        if (statement || body.startsWith("var ")) {
            add(statement ? "}" : "/*var*/", "cell " + snippet.cell() + ", line " + (line - 1));
        }
    }

    private void add(String line, String origin) {
        text.append(line).append('\n');
        origins.append(origin.replaceAll("\\R", " ")).append('\n');
    }

    private static String withoutModifiers(String body, String code) {
        StringBuilder plain = new StringBuilder();
        int from = 0;
        for (Matcher modifier = MODIFIER.matcher(JavaText.topLevel(code)); modifier.find(); from = modifier.end()) {
            plain.append(body, from, modifier.start());
        }
        return plain.append(body, from, body.length()).toString();
    }
}
