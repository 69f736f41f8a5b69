package sudoku.grader.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.Task;
import sudoku.grader.grade.WorkBudget;
import sudoku.runtime.child.JUnitRun;

/** Says which task each test is in. Where several name it, as its class and by itself, the closest name wins. */
public final class TaskTests {
    private static final int MOST_LISTED = 12;

    private final Assignment assignment;
    private final List<JUnitRun.Test> visible;
    private final List<JUnitRun.Test> all = new ArrayList<>();
    private final Map<JUnitRun.Test, String> taskOfTest = new HashMap<>();

    private TaskTests(Assignment assignment, List<JUnitRun.Test> visible, List<JUnitRun.Test> hidden) {
        this.assignment = assignment;
        this.visible = visible;
        all.addAll(visible);
        all.addAll(hidden);
    }

    /** Shares the tests out. It is an error if a task has none, or if two tasks have the same claim to one. */
    static TaskTests of(Assignment assignment, List<JUnitRun.Test> visible, List<JUnitRun.Test> hidden) {
        TaskTests tasks = new TaskTests(assignment, visible, hidden);
        tasks.shareOut();
        return tasks;
    }

    /** The name of its task; empty if it is in none. */
    String taskOf(JUnitRun.Test test) {
        return taskOfTest.getOrDefault(test, "");
    }

    /** The tasks as far as their tests are visible. A budget is for all of a task's tests, so it may not apply. */
    public List<Task> publicTasks() {
        List<Task> tasks = new ArrayList<>();
        for (Task task : assignment.tasks()) {
            long shown = visible.stream().filter(test -> taskOf(test).equals(task.name())).count();
            long count = Collections.frequency(taskOfTest.values(), task.name());
            if (shown > 0) {
                List<String> tests = task.tests().stream().filter(name -> namesAny(name, visible)).toList();
                Optional<WorkBudget> budget = shown == count ? task.work() : Optional.empty();
                List<String> needs = tasks.stream().map(Task::name).filter(task.needs()::contains).toList();
                tasks.add(new Task(task.name(), task.points() * shown / count, tests, task.allOrNothing(), budget,
                        needs));
            }
        }
        return tasks;
    }

    private void shareOut() {
        for (Task task : assignment.tasks()) {
            for (String name : task.tests()) {
                if (!namesAny(name, all)) {
                    throw noSuchTest(task, name);
                }
            }
        }
        for (JUnitRun.Test test : all) {
            assign(test);
        }
        for (Task task : assignment.tasks()) {
            if (!taskOfTest.containsValue(task.name())) {
                throw mistake("the task " + task.name() + " has no test, since other tasks name all of its own.");
            }
        }
    }

    private void assign(JUnitRun.Test test) {
        int closest = assignment.tasks().stream().mapToInt(task -> closeness(task, test)).max().orElse(0);
        if (closest == 0) {
            return;
        }
        List<String> names =
                assignment.tasks().stream().filter(task -> closeness(task, test) == closest).map(Task::name).toList();
        if (names.size() > 1) {
            throw mistake(test.name() + " is in more than one task: " + String.join(", ", names) + ".");
        }
        taskOfTest.put(test, names.get(0));
    }

    /** Lists the tests of the class that the name starts with, or else the classes. */
    private BadInputException noSuchTest(Task task, String name) {
        String testClass = StringUtils.substringBeforeLast(dotted(name), ".");
        Stream<String> candidates = all.stream().map(JUnitRun.Test::testClass);
        if (namesAny(testClass, all)) {
            candidates = all.stream().filter(test -> closeness(testClass, test) > 0).map(JUnitRun.Test::name);
        }
        List<String> near = candidates.distinct().limit(MOST_LISTED).toList();
        AssignmentFolder folder = assignment.folder();
        return mistake("the task " + task.name() + " names " + name + ", but there is no such test in "
                + folder.visibleTests() + " or " + folder.hiddenTests() + "."
                + (near.isEmpty() ? "" : " There are " + String.join(", ", near) + "."));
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

    /** People write a test's name as Maven or their IDE does: {@code ATest#works}, {@code ATest::works()}. */
    private static String dotted(String name) {
        return name.replaceAll("[#$]|::", ".").replaceFirst("(\\(\\)|\\.java)$", "");
    }

    private BadInputException mistake(String cause) {
        return new BadInputException(assignment.folder().path().resolve(Kit.ASSIGNMENT_FILE) + ": " + cause);
    }
}
