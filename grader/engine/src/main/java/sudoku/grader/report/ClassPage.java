package sudoku.grader.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.TestResult;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Templates;
import sudoku.grader.text.TerminalText;
import tech.tablesaw.api.Table;

/** The instructor's page: first who needs their attention, then how the class did, then every student. */
public final class ClassPage {
    private static final Templates TEMPLATES = new Templates(ClassPage.class);
    private static final int MOST_MISTAKES = 6;
    private static final int MOST_EXAMPLES = 5;
    private static final int MOST_SHOWN_UNFOLDED = 12;

    private final GradedClass graded;
    private final Function<StudentResult, Path> pageOf;

    private record Needy(Link student, List<String> details) { }

    private record ConcernList(String title, int count, boolean open, boolean detailed, List<Needy> students) { }

    private record Common(String title, String advice, int students, long percent, List<Link> examples,
            boolean more) { }

    private record Failed(String name, boolean hidden, long students) { }

    private record ExerciseRow(HardExercises.ExerciseTally tally, int given, List<Link> examples) { }

    private record Overview(String title, String facts, String protection, String summaryLanguage,
            TableLayout.Grid summary, ClassStatistics statistics, Optional<TableLayout.Grid> leaderboard,
            boolean hasMethods) { }

    private record Lecture(List<Common> mistakes, List<Failed> tests, List<ExerciseRow> exercises) { }

    private record Page(Overview overview, List<ConcernList> concerns, List<String> notes, Lecture lecture,
            StudentGrid grid, TableScript script) { }

    /** Takes the class, and the path of each student's staff page from this one. */
    public ClassPage(GradedClass graded, Function<StudentResult, Path> pageOf) {
        this.graded = graded;
        this.pageOf = pageOf;
    }

    /**
     * The page, which needs no other file.
     *
     * @param notes what the instructor should know before posting the grades
     */
    public String toHtml(Language language, List<String> notes) {
        Overview overview = new Overview(graded.paper().assignment().title(), facts(),
                GradedClass.protection(graded.sandboxed()), language.toString(),
                gridOf(Tables.summary(graded, language)), ClassStatistics.of(graded),
                graded.paper().assignment().race().map(race -> gridOf(Tables.leaderboard(graded))),
                graded.results().stream().noneMatch(result -> result.label().equals(MethodLabel.ANY)));
        return TEMPLATES.fill("class-page",
                new Page(overview, concerns(), notes.stream().map(TerminalText::of).toList(),
                new Lecture(mistakes(), failedTests(), exercises()), StudentGrid.of(graded, this::linkTo),
                TableScript.load()));
    }

    private static TableLayout.Grid gridOf(Table table) {
        return TableLayout.of(table).withHeadingsInWords().toGrid();
    }

    private String facts() {
        int students = graded.results().size();
        long late = graded.results().stream().filter(result -> result.student().status() == Student.Status.LATE)
                .count();
        return students + (students == 1 ? " student; " : " students; ") + graded.handedIn().size() + " handed in"
                + (late == 0 ? "." : ", " + late + " of them late.");
    }

    private List<ConcernList> concerns() {
        return Stream.of(Concern.values()).map(concern -> {
            List<Needy> students = graded.results().stream().filter(concern::touches)
                    .map(result -> new Needy(linkTo(result), concern.detailsOf(result))).toList();
            boolean detailed = concern == Concern.FLAGGED
                    || students.stream().map(Needy::details).distinct().count() > 1;
            String shared = detailed || students.isEmpty() ? "" : String.join(", ", students.get(0).details());
            return new ConcernList(concern.title() + (shared.isEmpty() ? "" : ": " + shared), students.size(),
                    students.size() <= MOST_SHOWN_UNFOLDED, detailed, students);
        }).filter(list -> list.count() > 0).toList();
    }

    private List<ExerciseRow> exercises() {
        return HardExercises.of(graded).stream()
                .map(tally -> new ExerciseRow(tally, tally.makers().size(), examplesOf(tally.makers()))).toList();
    }

    /** Each student counts once, under their first thing to fix. Their later findings mostly follow from that. */
    private List<Common> mistakes() {
        List<StudentResult> present = graded.handedIn();
        return present.stream().filter(result -> !result.firstToFix().isEmpty())
                .collect(Collectors.groupingBy(StudentResult::firstToFix, TreeMap::new, Collectors.toList()))
                .values().stream().map(makers -> {
                    Mistake mistake = makers.get(0).grade().findings().get(0).mistake();
                    return new Common(mistake.title(), mistake.advice(), makers.size(),
                            Math.round(100.0 * makers.size() / present.size()), examplesOf(makers),
                            makers.size() > MOST_EXAMPLES);
                }).sorted(Comparator.comparingInt(Common::students).reversed()).limit(MOST_MISTAKES).toList();
    }

    private List<Failed> failedTests() {
        Map<TestResult, Long> failures = graded.results().stream().filter(result -> result.grade().ran())
                .flatMap(result -> result.grade().tests().stream()).filter(test -> !test.passed())
                .collect(Collectors.groupingBy(test -> test, Collectors.counting()));
        return failures.entrySet().stream()
                .map(entry -> new Failed(entry.getKey().name(), entry.getKey().hidden(), entry.getValue()))
                .sorted(Comparator.comparingLong(Failed::students).reversed().thenComparing(Failed::name))
                .limit(MOST_MISTAKES).toList();
    }

    private List<Link> examplesOf(List<StudentResult> students) {
        return students.stream().limit(MOST_EXAMPLES).map(this::linkTo).toList();
    }

    private Link linkTo(StudentResult result) {
        return Link.to(result.student().label(), pageOf.apply(result));
    }
}
