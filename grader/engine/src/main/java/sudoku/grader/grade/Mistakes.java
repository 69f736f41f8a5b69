package sudoku.grader.grade;

import java.util.Optional;
import sudoku.grader.grade.Mistake.Category;
import sudoku.runtime.child.CommonCrash;
import sudoku.runtime.child.Fault;

/** The mistakes that can be made in any assignment. */
public final class Mistakes {
    public static final Mistake NO_SOLVER = new Mistake(Category.DOES_NOT_RUN, "No solver to run",
            "Hand in your copies of the starter's files.");
    public static final Mistake COMPILE_ERROR = new Mistake(Category.DOES_NOT_RUN, "Does not compile",
            "Mend the first error and compile again: it often causes the others.");
    public static final Mistake UNSUPPORTED = new Mistake(Category.DOES_NOT_RUN,
            "Needs something that the course does not have",
            "This may be no mistake of yours. But the grader cannot run your work as it is.");
    public static final Mistake NAME_CLASH = new Mistake(Category.DOES_NOT_RUN,
            "Has a class with the same name as one of the kit's",
            "Rename your class, or move it to another package or to none.");
    public static final Mistake NOT_AS_MEANT = new Mistake(Category.NOT_AS_MEANT, "May not be graded as you meant",
            "The grader runs one solver, and sees a notebook as Restart and Run All would leave it.");
    public static final Mistake FORBIDDEN = new Mistake(Category.NOT_ALLOWED, "Uses something that is forbidden",
            "Take it out of the code that your solver runs or depends on. In your own trials it may stay.");
    public static final Mistake OFF_THE_EDGE = new Mistake(Category.CRASH, "Runs off the end of an array",
            CommonCrash.OFF_THE_EDGE.advice());
    public static final Mistake CHANGES_WHILE_LOOPING = new Mistake(Category.CRASH,
            "Changes a collection while looping over it",
            CommonCrash.CHANGES_WHILE_LOOPING.advice());
    public static final Mistake ENDLESS_RECURSION = new Mistake(Category.CRASH, "Recurses without end",
            CommonCrash.ENDLESS_RECURSION.advice());
    public static final Mistake READS_INPUT = new Mistake(Category.CRASH, "Reads standard input",
            "Nobody types during grading. Work on what your method is given.");
    public static final Mistake EXITS = new Mistake(Category.CRASH, "Calls System.exit",
            CommonCrash.EXITS.advice());
    public static final Mistake CRASHES = new Mistake(Category.CRASH, "Throws an exception",
            "Print the values that reach that line, and see which is not as you expect.");
    public static final Mistake OUT_OF_MEMORY = new Mistake(Category.CRASH, "Runs out of memory",
            CommonCrash.OUT_OF_MEMORY.advice());
    public static final Mistake TOO_MANY_THREADS = new Mistake(Category.CRASH, "Starts too many threads",
            "Time is counted over all threads, so one is as good as many.");
    public static final Mistake SLEEPS = new Mistake(Category.ENDLESS, "Waits without working",
            "Take out any sleep, and any wait for a thread that never ends.");
    public static final Mistake TOO_SLOW = new Mistake(Category.SLOW, "Is too slow",
            "Look for a loop that cannot end. If there is none, rule out more before you try things.");
    public static final Mistake OUT_OF_STEPS = new Mistake(Category.SLOW, "Runs out of steps before it answers",
            "Give an answer as soon as you have one, and improve on it afterwards. If you print through a writer,"
                    + " flush it after each answer.");
    public static final Mistake SLOW_STEPS = new Mistake(Category.SLOW, "Runs out of time before its steps",
            "Printing, sorting and copying count as no steps, but they take time. Keep them out of your inner loop, and"
                    + " use arrays there.");
    public static final Mistake COSTS_TOO_MUCH = new Mistake(Category.NEEDS_A_STRONGER_METHOD,
            "Falls short of the best target",
            "Try the method of the next target. If you use it already, get more out of each step.");

    public static final Mistake DOES_NOT_FIT_THE_TESTS = new Mistake(Category.FAILED_TEST,
            "Does not have what the tests call",
            "Declare the starter's classes and methods as it does, in the same package.");
    public static final Mistake FAILS_A_TEST = new Mistake(Category.FAILED_TEST, "Fails a test",
            "The message says what was expected. Run your code on that case, and see where it goes another way.");
    public static final Mistake FAILS_HIDDEN_TESTS = new Mistake(Category.FAILED_HIDDEN_TEST, "Fails hidden tests",
            "Read the hand-out's corner cases again: each has a test.");
    public static final Mistake OVER_BUDGET = new Mistake(Category.WORK, "Does too much work",
            "A step is a call of one of your methods, or a turn of one of your loops. Rule out more before you try"
                    + " things, and do not work the same thing out twice.");
    public static final Mistake LACKS_THE_METHOD = new Mistake(Category.METHOD, "Lacks the required method",
            "The hand-out says which rules are asked for.");
    public static final Mistake STYLE = new Mistake(Category.STYLE, "Breaks rules of style",
            "Each rule that is broken, however often, costs a fifth of the points for style.");

    private Mistakes() {
    }

    /** The mistake that most often makes code throw this. */
    public static Mistake behind(Fault fault) {
        Optional<CommonCrash> crash = CommonCrash.behind(fault);
        if (crash.isEmpty()) {
            return CRASHES;
        }
        return switch (crash.get()) {
            case OFF_THE_EDGE -> OFF_THE_EDGE;
            case CHANGES_WHILE_LOOPING -> CHANGES_WHILE_LOOPING;
            case ENDLESS_RECURSION -> ENDLESS_RECURSION;
            case OUT_OF_MEMORY -> OUT_OF_MEMORY;
            case EXITS -> EXITS;
        };
    }
}
