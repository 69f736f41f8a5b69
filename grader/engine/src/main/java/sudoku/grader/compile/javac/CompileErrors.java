package sudoku.grader.compile.javac;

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
public final class CompileErrors {
    private static final int LONGEST = 400;
    private static final String JAVA_17 = "The course is in Java 17, and this needs a later version. ";
    /** Javac's codes for what it knows to belong to a later version. */
    private static final Pattern LATER_FEATURE =
            Pattern.compile("compiler\\.err\\.((preview\\.)?feature\\.|underscore\\.as|is\\.preview).*");
    private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");
    /** JShell's classes have no names, so a location in one says nothing. */
    private static final Pattern EMPTY_LOCATION = Pattern.compile("; location: class ?(?=;|$)");
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package ([a-z][\\w.]*) does not exist");
    /** A method that a class of the JDK lacks. The groups are the method and the class. */
    private static final Pattern MISSING_METHOD =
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

    /** Methods that a later Java added to these types, as a pattern of their names. */
    private record LaterMethods(String names, Class<?>... owners) {
        boolean include(String name, Class<?> receiver) {
            return name.matches(names) && Stream.of(owners).anyMatch(owner -> owner.isAssignableFrom(receiver));
        }
    }

    private CompileErrors() {
    }

    /** The error with this code and message of javac's, on this line of the file. */
    public static Rejection of(String code, String message, SourceFile file, long line) {
        String oneLine = LINE_BREAK.matcher(message).replaceAll("; ").replaceAll(" +", " ");
        String words = EMPTY_LOCATION.matcher(oneLine).replaceAll("");
        String shortened = words.substring(0, Math.min(words.length(), LONGEST));
        if (code.equals("compiler.err.report.access") && words.contains("private")) {
            shortened += ". It must not be private.";
        }
        Optional<String> lack = whatTheCourseLacks(code, words, file.line(line));
        if (lack.isEmpty()) {
            return new Rejection(Rejection.Cause.COMPILE_ERROR, new Remark(file.path(), line, shortened));
        }
        return new Rejection(Rejection.Cause.UNSUPPORTED,
                new Remark(file.path(), line, lack.get() + "The compiler says: " + shortened));
    }

    private static Optional<String> whatTheCourseLacks(String code, String words, String line) {
        Matcher missing = MISSING_PACKAGE.matcher(words);
        if (missing.find() && isAnotherLibrary(missing.group(1))) {
            String name = missing.group(1);
            String lack = name.startsWith("javafx") ? "JavaFX" : "library with the package " + name;
            return Optional.of("The course has no " + lack + ". ");
        }
        return needsLaterJava(code, words, line) ? Optional.of(JAVA_17) : Optional.empty();
    }

    /** A name without a dot is more likely a misspelt variable than a package. */
    private static boolean isAnotherLibrary(String packageName) {
        boolean isMisspelt = packageName.startsWith("java.") || packageName.startsWith("sudoku.");
        return packageName.contains(".") && !isMisspelt || packageName.equals("lombok");
    }

    private static boolean needsLaterJava(String code, String words, String line) {
        if (LATER_FEATURE.matcher(code).matches() || LATER_NAME.matcher(words).find()
                || LATER_SYNTAX.matcher(line).find()) {
            return true;
        }
        Matcher method = MISSING_METHOD.matcher(words);
        return method.find() && isLaterMethod(method.group(1), method.group(2));
    }

    private static boolean isLaterMethod(String name, String type) {
        try {
            Class<?> receiver = Class.forName(type, false, null);
            return LATER_METHODS.stream().anyMatch(methods -> methods.include(name, receiver));
        } catch (ClassNotFoundException aNestedType) {
            return false;
        }
    }
}
