package sudoku.cells.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A name that some code declares at its top level. This goes by the code's look. A cell mixes methods with statements,
 * which javac's parser does not take, and JShell can name nothing that fails to parse.
 */
public record Declared(String name, Sort sort) {
    private static final Pattern ANNOTATION = Pattern.compile("@[\\w.]+ ?(\\( ?\\))?");
    /** The innermost {@code <...>} of a type, or the {@code []} of an array's. */
    private static final Pattern TYPE_BRACKETS = Pattern.compile("<(?:[^<>=;(){}&|]|&(?!&))*+>|\\[ ?]");
    private static final String NO_STATEMENT_KEYWORD = "(?!(?:new|return|throw|else|assert|do|import|package)\\b)";
    private static final String MODIFIERS_AND_TYPE = "(?:[\\w$\\p{L}.-]++ )+";
    /** The start of a method or a variable. The sign after the name tells which it is. */
    private static final Pattern HEADING = Pattern.compile(
            NO_STATEMENT_KEYWORD + MODIFIERS_AND_TYPE + "(?<name>" + JavaText.WORD + ") ?(?<sign>\\(|[=,]|$)");
    private static final Pattern FURTHER_VARIABLE = Pattern.compile(", ?(" + JavaText.WORD + ")");
    /** A name that follows a dot or two colons, and so belongs to what stands before it. */
    private static final Pattern MEMBER = Pattern.compile("(\\.|::)\\s*\\w+");

    // The ways in which a name can be declared, with %1$s for the name.
    private static final String AFTER_A_TYPE = "(?<=[\\w>\\]])\\s+%1$s\\s*";
    private static final String AS_TYPE = "\\b(class|record|enum|interface)\\s+%1$s\\b";
    private static final String AS_VARIABLE_OR_METHOD = "(?<!\\bnew)" + AFTER_A_TYPE + "(=|\\([^()]*\\)[\\w\\s,]*\\{)";
    private static final String AS_LAMBDA_PARAMETER = "\\b%1$s(\\s*,[\\w\\s,]*)?\\s*\\)?\\s*->";
    private static final String AS_LOCAL_OR_PARAMETER = "(?<!\\breturn|-)(?<![-=]>)" + AFTER_A_TYPE + "[=:;,)]";

    /** What a name can stand for. */
    public enum Sort { TYPE, METHOD, VARIABLE }

    /** All that the text declares, in order. */
    public static List<Declared> in(String text) {
        String top = JavaText.topLevel(JavaText.code(text)).replaceAll("\\s+", " ");
        List<Declared> declared = new ArrayList<>();
        for (String statement : top.split("[;}]")) {
            declared.addAll(inStatement(statement));
        }
        return declared;
    }

    /** The names that the text declares. */
    public static Set<String> namesIn(String text) {
        return in(text).stream().map(Declared::name).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether the text seems to declare the name, at any depth. That finds it even after a bracket left open. */
    public static boolean isAnywhereIn(String text, String name) {
        return isFound(AS_TYPE + "|" + AS_VARIABLE_OR_METHOD, name, text);
    }

    /** Whether the code has a parameter or a variable of its own by this name. */
    public static boolean isLocalIn(String code, String name) {
        return isFound(AS_LAMBDA_PARAMETER + "|" + AS_LOCAL_OR_PARAMETER, name, code);
    }

    /** The names that the text takes from around it. */
    public static Set<String> freeNamesIn(String text) {
        String code = JavaText.code(text);
        Set<String> names = new HashSet<>(JavaText.words(MEMBER.matcher(code).replaceAll(" ")));
        names.removeIf(name -> isLocalIn(code, name));
        return names;
    }

    private static boolean isFound(String ways, String name, String text) {
        return Pattern.compile(ways.formatted(Pattern.quote(name))).matcher(text).find();
    }

    /** Takes a statement or a declaration whose brackets have been emptied. */
    private static List<Declared> inStatement(String statement) {
        List<String> types = JavaText.typesIn(statement);
        if (!types.isEmpty()) {
            return List.of(new Declared(types.get(0), Sort.TYPE));
        }
        String bare = withoutTypeBrackets(ANNOTATION.matcher(statement).replaceAll("")).strip();
        Matcher heading = HEADING.matcher(bare);
        if (!heading.lookingAt()) {
            return List.of();
        }
        if (heading.group("sign").equals("(")) {
            return List.of(new Declared(heading.group("name"), Sort.METHOD));
        }
        List<Declared> variables = new ArrayList<>();
        variables.add(new Declared(heading.group("name"), Sort.VARIABLE));
        Matcher further = FURTHER_VARIABLE.matcher(bare);
        while (further.find()) {
            variables.add(new Declared(further.group(1), Sort.VARIABLE));
        }
        return variables;
    }

    private static String withoutTypeBrackets(String code) {
        String shorter = TYPE_BRACKETS.matcher(code).replaceAll(" ").replaceAll(" +", " ");
        return shorter.equals(code) ? code : withoutTypeBrackets(shorter);
    }
}
