package sudoku.runtime.child;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a student's code calls of the kit and of the notebook, by which a check tells whose work an answer is. A call
 * counts if it is made during the check, or went into the first value of a variable that is read during the check.
 *
 * <p>The rewritten classes of a notebook make the entries. They name a method of the kit as {@code sudoku.Board#peers},
 * a method of the notebook as {@code Class#method#line}, and a variable as {@code Class#variable}.
 */
public final class CallLog {
    /** For each variable, the methods that were called to work out its first value. */
    private static final Map<String, Set<String>> METHODS_BEHIND = new ConcurrentHashMap<>();
    private static final ClassValue<Map<String, String>> KITS_METHODS = new ClassValue<>() {
        @Override
        protected Map<String, String> computeValue(Class<?> type) {
            return kitsMethodsOf(type);
        }
    };

    /** Null unless a log is open. The check's thread is started after this is set. */
    private static CallLog current;

    private final Set<String> methods = ConcurrentHashMap.newKeySet();
    private final Set<String> variables = ConcurrentHashMap.newKeySet();

    /**
     * A method that was called.
     *
     * @param owner the binary name of its class
     * @param line its first line in that class, if it is the notebook's; 0 if it is the kit's
     * @param variable the variable that has kept its result; empty if it was called during the check
     */
    public record LoggedCall(String owner, String method, int line, String variable) {
        private static final int IN_THE_KIT = 0;
        private static final String NO_VARIABLE = "";

        /** A call of this method of the kit's, during the check. */
        public static LoggedCall ofKits(String owner, String method) {
            return new LoggedCall(owner, method, IN_THE_KIT, NO_VARIABLE);
        }

        /** Whether the method is in the kit, and not in the notebook. */
        public boolean isKits() {
            return line == IN_THE_KIT;
        }

        private static LoggedCall parse(String entry, String variable) {
            String[] parts = entry.split("#");
            int line = parts.length > 2 ? Integer.parseInt(parts[2]) : IN_THE_KIT;
            return new LoggedCall(parts[0], parts[1], line, variable);
        }
    }

    private CallLog() {
    }

    /** Whether the class with this binary name is the kit's. */
    public static boolean isKits(String type) {
        return type.startsWith("csp.") || type.startsWith("sudoku.");
    }

    /** Starts a new log, and returns it. */
    public static CallLog open() {
        current = new CallLog();
        return current;
    }

    /** Ends the log. */
    public static void close() {
        current = null;
    }

    /** Called by student code, which has opened a log and then worked out the first value of this variable. */
    public static void closeFor(String variable) {
        CallLog log = current;
        close();
        Set<String> behind = new HashSet<>();
        if (log != null) {
            behind.addAll(log.methods);
            for (String other : log.variables) {
                behind.addAll(methodsBehind(other));
            }
        }
        METHODS_BEHIND.put(variable, behind);
    }

    /** Called by student code, as it calls this method. */
    public static void note(String method) {
        CallLog log = current;
        // Most calls are repeats, and looking is quicker than adding, which takes a lock.
        if (log != null && !log.methods.contains(method)) {
            log.methods.add(method);
        }
    }

    /** Called by student code, where only the object can tell whether the method is the kit's. */
    public static void note(Object receiver, String name) {
        if (current != null && receiver != null) {
            String method = KITS_METHODS.get(receiver.getClass()).get(name);
            if (method != null) {
                note(method);
            }
        }
    }

    /** Called by student code, as it reads this variable of the notebook. */
    public static void noteReading(String variable) {
        CallLog log = current;
        if (log != null && !log.variables.contains(variable)) {
            log.variables.add(variable);
        }
    }

    /** The calls so far. */
    public List<LoggedCall> calls() {
        List<LoggedCall> calls = new ArrayList<>();
        for (String method : methods) {
            calls.add(LoggedCall.parse(method, LoggedCall.NO_VARIABLE));
        }
        for (String variable : variables) {
            String name = variable.substring(variable.indexOf('#') + 1);
            for (String method : methodsBehind(variable)) {
                calls.add(LoggedCall.parse(method, name));
            }
        }
        return calls;
    }

    private static Set<String> methodsBehind(String variable) {
        return METHODS_BEHIND.getOrDefault(variable, Set.of());
    }

    /** The entry for each method of a class of the kit's, or each that another class inherits from the kit, by name. */
    private static Map<String, String> kitsMethodsOf(Class<?> type) {
        Map<String, String> entries = new HashMap<>();
        for (Method method : type.getMethods()) {
            Class<?> owner = isKits(type.getName()) ? type : method.getDeclaringClass();
            if (isKits(owner.getName())) {
                entries.put(method.getName(), owner.getNestHost().getName() + "#" + method.getName());
            }
        }
        return entries;
    }
}
