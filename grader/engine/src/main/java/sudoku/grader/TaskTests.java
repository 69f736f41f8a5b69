package sudoku.grader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.Task;
import sudoku.grader.child.JUnitRun;
import sudoku.grader.errors.BadInputException;

/** Says which task each test is in. Where several name it, as its class and by itself, the closest name wins. */
final class TaskTests {
    private static final int MOST_LISTED = 12;

    private final Assignment assignment;
    private final List<JUnitRun.Test> visible;
    private final List<JUnitRun.Test> all;
    private final Map<JUnitRun.Test, String> taskOfTest = new HashMap<>();

    TaskTests(Assignment assignment, List<JUnitRun.Test> visible, List<JUnitRun.Test> hidden) {
        this.assignment = assignment;
        this.visible = visible;
        all = Stream.concat(visible.stream(), hidden.stream()).toList();
        assignment.tasks().forEach(task -> task.tests().forEach(name -> requireATest(task, name)));
        all.forEach(this::assign);
        for (Task task : assignment.tasks()) {
            if (!taskOfTest.containsValue(task.name())) {
                throw mistake("the task " + task.name() + " has no test, since other tasks name all of its own.");
            }
        }
    }

    /** The name of its task; empty if it is in none. */
    String taskOf(JUnitRun.Test test) {
        return taskOfTest.getOrDefault(test, "");
    }

    /** The tasks as far as their tests are visible. A budget is for all of a task's tests, so it may not apply. */
    List<Task> publicTasks() {
        List<Task> tasks = new ArrayList<>();
        for (Task task : assignment.tasks()) {
            long shown = visible.stream().map(this::taskOf).filter(task.name()::equals).count();
            long count = taskOfTest.values().stream().filter(task.name()::equals).count();
            if (shown > 0) {
                tasks.add(new Task(task.name(), task.points() * shown / count,
                        task.tests().stream().filter(name -> namesAny(name, visible)).toList(), task.allOrNothing(),
                        task.work().filter(any -> shown == count),
                        tasks.stream().map(Task::name).filter(task.needs()::contains).toList()));
            }
        }
        return tasks;
    }

    private void requireATest(Task task, String name) {
        if (!namesAny(name, all)) {
            String start = dotted(name).replaceFirst("\\.[^.]*$", "");
            List<String> near = (namesAny(start, all)
                    ? all.stream().filter(test -> closeness(start, test) > 0).map(JUnitRun.Test::name)
                    : all.stream().map(JUnitRun.Test::testClass)).distinct().limit(MOST_LISTED).toList();
            throw mistake("the task " + task.name() + " names " + name + ", but there is no such test in "
                    + assignment.visibleTests() + " or " + assignment.hiddenTests() + "."
                    + (near.isEmpty() ? "" : " There are " + String.join(", ", near) + "."));
        }
    }

    private void assign(JUnitRun.Test test) {
        int closest = assignment.tasks().stream().mapToInt(task -> closeness(task, test)).max().orElse(0);
        List<String> names = assignment.tasks().stream().filter(task -> closest > 0 && closeness(task, test) == closest)
                .map(Task::name).toList();
        if (names.size() > 1) {
            throw mistake(test.name() + " is in more than one task: " + String.join(", ", names) + ".");
        }
        names.forEach(name -> taskOfTest.put(test, name));
    }

    private static boolean namesAny(String name, List<JUnitRun.Test> tests) {
        return tests.stream().anyMatch(test -> closeness(name, test) > 0);
    }

    private static int closeness(Task task, JUnitRun.Test test) {
        return task.tests().stream().mapToInt(name -> closeness(name, test)).max().orElse(0);
    }

    /** How far into the test's full name this name reaches; 0 if it is no part of it. */
    private static int closeness(String name, JUnitRun.Test test) {
        int start = ("." + test.name() + ".").lastIndexOf("." + dotted(name) + ".");
        return start < 0 ? 0 : start + dotted(name).length();
    }

    private static String dotted(String name) {
        return name.replaceAll("[#$]|::", ".").replaceFirst("(\\(\\)|\\.java)$", "");
    }

    private BadInputException mistake(String cause) {
        return new BadInputException(assignment.folder().resolve(AssignmentFile.NAME) + ": " + cause);
    }
}
