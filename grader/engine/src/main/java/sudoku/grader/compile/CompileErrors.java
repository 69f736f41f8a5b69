package sudoku.grader.compile;

import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/** Puts javac's errors into words, and tells the student's own from those that come of what the course lacks. */
final class CompileErrors {
    private static final int LONGEST = 400;
    private static final String JAVA_17 = "The course is in Java 17, and this needs a later version. ";
    private static final Pattern PACKAGE = Pattern.compile("package ([a-z][\\w.]*) does not exist");
    private static final Pattern METHOD =
            Pattern.compile("symbol: method (\\w+)\\(.*location: .*?\\b(java\\.[\\w.]+)");
    private static final Pattern LATER_NAME = Pattern.compile("symbol: (class|variable) (IO|Sequenced(Collection|Set"
            + "|Map)|Gatherers?|ScopedValue|StructuredTaskScope)\\b");
    /** Javac 17 has no word for these: record patterns, guards, modules' imports and a {@code main} in no class. */
    private static final Pattern LATER_SYNTAX = Pattern.compile("\\b(instanceof|case)\\s+[A-Z][\\w.]*\\("
            + "|\\bcase\\b.*\\bwhen\\b.*->|^\\s*import\\s+module\\b|^void\\s+main\\s*\\(\\s*\\)");
    private static final List<LaterMethods> LATER_METHODS = List.of(
            new LaterMethods("(add|get|remove)(First|Last)|reversed", List.class, Deque.class, SortedSet.class,
                    LinkedHashSet.class),
            new LaterMethods("(first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced\\w+|reversed",
                    LinkedHashMap.class, SortedMap.class),
            new LaterMethods("new(Linked)?Hash(Map|Set)", HashMap.class, HashSet.class),
            new LaterMethods("clamp|ceil(Div|Mod)|\\w+Exact", Math.class),
            new LaterMethods("repeat", StringBuilder.class, StringBuffer.class),
            new LaterMethods("splitWithDelimiters", String.class, Pattern.class),
            new LaterMethods("compress|expand", Integer.class, Long.class),
            new LaterMethods("gather", Stream.class),
            new LaterMethods("of", Locale.class),
            new LaterMethods("\\w*Virtual\\w*|ofPlatform|threadId", Thread.class, Executors.class));

    /** Methods that a later Java added to these types. */
    private record LaterMethods(String names, Class<?>... owners) { }

    private CompileErrors() {
    }

    /** The error with this code and message of javac's, on this line of the file. */
    static Rejection of(String code, String message, SourceFile file, long line) {
        String words = message.replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ")
                .replaceAll("; location: class ?(?=;|$)", "");
        String shortened = words.substring(0, Math.min(words.length(), LONGEST));
        if (code.equals("compiler.err.report.access") && words.contains("private")) {
            shortened += ". It must not be private.";
        }
        Optional<String> lack = missingLibrary(words)
                .or(() -> Optional.of(JAVA_17).filter(any -> needsLaterJava(code, words, file.line(line))));
        return new Rejection(lack.isPresent() ? Rejection.Cause.UNSUPPORTED : Rejection.Cause.COMPILE_ERROR,
                new Remark(file.path(), line, lack.map(why -> why + "The compiler says: ").orElse("") + shortened));
    }

    /** A name without a dot is more likely a misspelt variable than a package. */
    private static Optional<String> missingLibrary(String words) {
        return PACKAGE.matcher(words).results().map(found -> found.group(1)).findFirst()
                .filter(name -> name.contains(".") && !name.matches("(java|sudoku)\\..*") || name.equals("lombok"))
                .map(name -> name.startsWith("javafx") ? "The course has no JavaFX. "
                        : "The course has no library with the package " + name + ". ");
    }

    private static boolean needsLaterJava(String code, String words, String line) {
        if (code.matches("compiler\\.err\\.((preview\\.)?feature\\.|underscore\\.as|is\\.preview).*")) {
            return true;
        }
        Matcher method = METHOD.matcher(words);
        return LATER_NAME.matcher(words).find() || LATER_SYNTAX.matcher(line).find()
                || method.find() && isLaterMethod(method.group(1), method.group(2));
    }

    private static boolean isLaterMethod(String name, String type) {
        try {
            Class<?> receiver = Class.forName(type, false, null);
            return LATER_METHODS.stream().filter(methods -> name.matches(methods.names()))
                    .flatMap(methods -> Stream.of(methods.owners()))
                    .anyMatch(owner -> owner.isAssignableFrom(receiver));
        } catch (ClassNotFoundException aNestedType) {
            return false;
        }
    }
}
