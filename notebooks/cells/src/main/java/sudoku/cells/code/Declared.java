package sudoku.cells.code;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A name that some code declares at its top level. This goes by the code's look, since JShell can name nothing that
 * fails to parse.
 */
public record Declared(String name, Sort sort) {
    private static final String NAME = "[\\p{L}_$][\\w$\\p{L}]*+";
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<(?:[^<>=;(){}&|]|&(?!&))*+>|\\[ ?]");
    private static final Pattern HEAD = Pattern.compile("(?!(?:new|return|throw|else|assert|do|import|package)\\b)"
            + "(?:[\\w$\\p{L}.-]++ )+(" + NAME + ") ?(\\(|[=,]|$)");
    private static final Pattern FURTHER_VARIABLE = Pattern.compile(", ?(" + NAME + ")");

    /** What a name can stand for. */
    public enum Sort { TYPE, METHOD, VARIABLE }

    /** All that the text declares, in order. */
    public static List<Declared> in(String text) {
        String top = JavaText.topLevel(JavaText.code(text)).replaceAll("\\s+", " ");
        return Stream.of(top.split("[;}]")).flatMap(Declared::inStatement).toList();
    }

    /** The names that the text declares. */
    public static Set<String> namesIn(String text) {
        return in(text).stream().map(Declared::name).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether the text seems to declare the name, at any depth. That finds it even after a bracket left open. */
    public static boolean isAnywhereIn(String text, String name) {
        return Pattern.compile("\\b(class|record|enum|interface)\\s+%1$s\\b|(?<!\\bnew)(?<=[\\w>\\]])\\s+%1$s\\s*"
                .formatted(Pattern.quote(name)) + "(=|\\([^()]*\\)[\\w\\s,]*\\{)").matcher(text).find();
    }

    /** Whether the code has a parameter or a variable of its own by this name. */
    public static boolean isLocalIn(String code, String name) {
        return Pattern.compile(("\\b%1$s(\\s*,[\\w\\s,]*)?\\s*\\)?\\s*->"
                + "|(?<!\\breturn|-)(?<![-=]>)(?<=[\\w>\\]])\\s+%1$s\\s*[=:;,)]").formatted(Pattern.quote(name)))
                .matcher(code).find();
    }

    /** The names that the text takes from around it. */
    public static Set<String> freeNamesIn(String text) {
        String code = JavaText.code(text);
        return JavaText.words(code.replaceAll("(\\.|::)\\s*\\w+", " ")).stream()
                .filter(name -> !isLocalIn(code, name)).collect(Collectors.toCollection(HashSet::new));
    }

    private static Stream<Declared> inStatement(String statement) {
        List<String> types = JavaText.typesIn(statement);
        if (!types.isEmpty()) {
            return Stream.of(new Declared(types.get(0), Sort.TYPE));
        }
        String bare = withoutTypeArguments(statement.replaceAll("@[\\w.]+ ?(\\( ?\\))?", "")).strip();
        Matcher head = HEAD.matcher(bare);
        if (!head.lookingAt()) {
            return Stream.of();
        }
        return head.group(2).equals("(") ? Stream.of(new Declared(head.group(1), Sort.METHOD))
                : Stream.concat(Stream.of(head.group(1)), FURTHER_VARIABLE.matcher(bare).results()
                        .map(further -> further.group(1))).map(name -> new Declared(name, Sort.VARIABLE));
    }

    private static String withoutTypeArguments(String code) {
        String shorter = TYPE_ARGUMENTS.matcher(code).replaceAll(" ").replaceAll(" +", " ");
        return shorter.equals(code) ? code : withoutTypeArguments(shorter);
    }
}
