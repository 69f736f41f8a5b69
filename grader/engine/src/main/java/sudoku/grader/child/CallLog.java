package sudoku.grader.child;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The parts of the kit's library that a student's code calls, by which a check tells whose work an answer is. */
public final class CallLog {
    /** Null unless a check is listening. The check's thread is started after this is set. */
    private static Set<String> calls;

    private CallLog() {
    }

    /** Starts a new log, and returns it. An entry reads {@code sudoku.Board#peers}. */
    public static Set<String> open() {
        calls = ConcurrentHashMap.newKeySet();
        return calls;
    }

    /** Ends the log. */
    public static void close() {
        calls = null;
    }

    /** Called by student code, before it calls this member. */
    public static void note(String member) {
        Set<String> log = calls;
        if (log != null && !log.contains(member)) {
            log.add(member);
        }
    }

    /** Called by student code, before it calls a method of one of the library's interfaces on this object. */
    public static void note(Object receiver, String method) {
        if (calls != null && receiver != null) {
            note(receiver.getClass().getNestHost().getName() + "#" + method);
        }
    }
}
