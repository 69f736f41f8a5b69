package sudoku.runtime.child;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * What a student's code calls of the kit and of the notebook, by which a check tells whose work an answer is. A call
 * counts if it is made during the check, or went into the first value of a variable that is read during the check.
 */
public final class CallLog {
    private static final Pattern KIT = Pattern.compile("(csp|sudoku)\\..*");
    private static final Map<String, List<LoggedCall>> BEHIND_VARIABLES = new ConcurrentHashMap<>();
    private static final ClassValue<Map<String, String>> KITS_METHODS = new ClassValue<>() {
        @Override
        protected Map<String, String> computeValue(Class<?> type) {
            return kitsMethodsOf(type);
        }
    };

    /** Null unless something is listening. The check's thread is started after this is set. */
    private static CallLog current;

    /** Each reads {@code sudoku.Board#peers}. One of the notebook's has its line too, after another {@code #}. */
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
        /** Whether the method is in the kit, and not in the notebook. */
        public boolean isKits() {
            return line == 0;
        }
    }

    private CallLog() {
    }

    /** Whether the class with this binary name is the kit's. */
    public static boolean isKits(String type) {
        return KIT.matcher(type).matches();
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
        BEHIND_VARIABLES.put(variable, log == null ? List.of() : log.calls());
    }

    /** Called by student code, as it calls this method. */
    public static void note(String method) {
        CallLog log = current;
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
            String[] parts = method.split("#");
            calls.add(new LoggedCall(parts[0], parts[1], parts.length > 2 ? Integer.parseInt(parts[2]) : 0, ""));
        }
        for (String variable : variables) {
            String name = variable.substring(variable.indexOf('#') + 1);
            for (LoggedCall call : BEHIND_VARIABLES.getOrDefault(variable, List.of())) {
                calls.add(new LoggedCall(call.owner(), call.method(), call.line(), name));
            }
        }
        return calls.stream().distinct().toList();
    }

    /** By name: all the methods of a class of the kit's, or those that another class inherits from the kit. */
    private static Map<String, String> kitsMethodsOf(Class<?> type) {
        Map<String, String> methods = new HashMap<>();
        for (Method method : type.getMethods()) {
            Class<?> owner = isKits(type.getName()) ? type : method.getDeclaringClass();
            if (isKits(owner.getName())) {
                methods.put(method.getName(), owner.getNestHost().getName() + "#" + method.getName());
            }
        }
        return methods;
    }
}
