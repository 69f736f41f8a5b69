package sudoku.grader.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Outcome;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.TestResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.Problem;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Templates;
import sudoku.grader.text.TerminalText;

/** The instructor's page: the whole class at a glance, with a link to each student's own. */
public final class ClassPage {
    private static final Templates TEMPLATES = new Templates(ClassPage.class);
    private static final int BANDS = 10;
    private static final int MOST_MISTAKES = 6;
    private static final int MOST_EXAMPLES = 5;

    private final GradedClass graded;
    private final boolean hasMethods;
    private final Function<StudentResult, String> pageOf;

    private record Link(String text, String href) { }

    private record Band(String range, long students, long percentOfTallest) { }

    private record Common(String title, String advice, int students, long percent, List<Link> examples,
            boolean more) { }

    private record Failed(String name, boolean hidden, long students) { }

    private record ExerciseRow(HardExercises.ExerciseTally tally, int given, List<Link> examples) { }

    private record Flagged(Link student, List<String> flags) { }

    private record Square(String sign, String style, String label) { }

    private record StudentRow(Link student, String status, String score, List<Square> marks, String observed,
            String fix) { }

    private record ColumnHead(int number, String name, long solved) { }

    private record Overview(String title, String facts, String protection, String summaryHeading,
            String summaryLanguage, TableLayout.Grid summary, List<Band> bands,
            Optional<TableLayout.Grid> leaderboard) { }

    private record Page(Overview overview, List<Common> mistakes, List<Failed> tests, List<Flagged> flagged,
            List<ColumnHead> puzzles, List<StudentRow> lines, boolean hasMethods, List<ExerciseRow> exercises) { }

    /** Takes the class, and the address of each student's page as seen from this one. */
    public ClassPage(GradedClass graded, Function<StudentResult, String> pageOf) {
        this.graded = graded;
        this.pageOf = pageOf;
        hasMethods = graded.results().stream().noneMatch(result -> result.label().equals(MethodLabel.ANY));
    }

    /** The page, which needs no other file. */
    public String toHtml(Language language) {
        Overview overview = new Overview(graded.paper().assignment().title(), facts(),
                GradedClass.protection(graded.sandboxed()), hasMethods ? "Methods" : "Who solved what",
                language.toString(),
                TableLayout.of(Tables.summary(graded, language)).toGrid(), bands(),
                graded.paper().assignment().race().map(race -> TableLayout.of(Tables.leaderboard(graded)).toGrid()));
        List<Flagged> flagged = graded.results().stream().filter(result -> !result.grade().flags().isEmpty())
                .map(result -> new Flagged(linkTo(result),
                        result.grade().flags().stream().map(TerminalText::of).toList()))
                .toList();
        return TEMPLATES.fill("class-page", new Page(overview, mistakes(), failedTests(), flagged, puzzles(),
                graded.results().stream().map(this::lineOf).toList(), hasMethods, exercises()));
    }

    private List<ExerciseRow> exercises() {
        return HardExercises.of(graded).stream().map(tally -> new ExerciseRow(tally, tally.makers().size(),
                tally.makers().stream().limit(MOST_EXAMPLES).map(this::linkTo).toList())).toList();
    }

    private String facts() {
        List<Double> scores = graded.results().stream().map(result -> result.grade().score()).sorted().toList();
        double median = (scores.get((scores.size() - 1) / 2) + scores.get(scores.size() / 2)) / 2;
        String statuses = graded.results().stream().map(result -> result.student().status().word())
                .filter(word -> !word.isEmpty())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting())).entrySet().stream()
                .map(entry -> ", " + entry.getValue() + " " + entry.getKey()).collect(Collectors.joining());
        return scores.size() + (scores.size() == 1 ? " student" : " students") + statuses + ". Median "
                + Points.outOf(median, graded.maxScore()) + ", mean "
                + Points.text(scores.stream().mapToDouble(score -> score).average().orElseThrow()) + ".";
    }

    /** Tenths of the maximum, and full marks as a band of their own. */
    private List<Band> bands() {
        double max = Math.max(graded.maxScore(), 0.01);
        long[] counts = new long[BANDS + 1];
        for (StudentResult result : graded.results()) {
            counts[(int) Math.min(BANDS, result.grade().score() * BANDS / max + 1e-9)]++;
        }
        long tallest = Arrays.stream(counts).max().orElseThrow();
        return IntStream.rangeClosed(0, BANDS)
                .mapToObj(band -> new Band(Points.text(max * band / BANDS) + (band < BANDS ? "+" : ""), counts[band],
                        100 * counts[band] / tallest))
                .toList();
    }

    private List<Common> mistakes() {
        Map<String, Mistake> byTitle = new TreeMap<>();
        graded.results().stream().flatMap(result -> result.grade().findings().stream()).map(Finding::mistake)
                .forEach(mistake -> byTitle.putIfAbsent(mistake.title(), mistake));
        return byTitle.values().stream().sorted(Comparator.comparing(Mistake::category)).map(this::common)
                .filter(common -> common.students() > 0)
                .sorted(Comparator.comparingInt(Common::students).reversed()).limit(MOST_MISTAKES).toList();
    }

    private Common common(Mistake mistake) {
        List<StudentResult> makers = graded.results().stream()
                .filter(result -> result.student().status() != Student.Status.MISSING)
                .filter(result -> result.grade().findings().stream()
                        .anyMatch(finding -> finding.mistake().title().equals(mistake.title())))
                .toList();
        return new Common(mistake.title(), mistake.advice(), makers.size(),
                Math.round(100.0 * makers.size() / graded.results().size()),
                makers.stream().limit(MOST_EXAMPLES).map(this::linkTo).toList(), makers.size() > MOST_EXAMPLES);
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

    /** A column for each puzzle, and then for each task. */
    private List<ColumnHead> puzzles() {
        List<String> names = Stream.concat(graded.paper().problems().stream().map(Problem::name),
                graded.results().get(0).grade().tasks().stream().map(TaskResult::name)).toList();
        List<List<Boolean>> solved = graded.results().stream().map(StudentResult::grade)
                .map(grade -> Stream.concat(grade.verdicts().stream().map(Verdict::credited),
                        grade.tasks().stream().map(TaskResult::passed)).toList()).toList();
        return IntStream.range(0, names.size()).mapToObj(index -> new ColumnHead(index + 1, names.get(index),
                solved.stream().filter(student -> student.get(index)).count())).toList();
    }

    private StudentRow lineOf(StudentResult result) {
        Grade grade = result.grade();
        return new StudentRow(linkTo(result), result.student().status().word(), Points.text(grade.score()),
                Stream.concat(grade.verdicts().stream().map(ClassPage::squareOf),
                        grade.tasks().stream().map(ClassPage::squareOf)).toList(),
                hasMethods ? grade.method().brief() : "",
                grade.findings().stream().findFirst().map(first -> first.mistake().title()).orElse(""));
    }

    private static Square squareOf(TaskResult task) {
        return squareOf(task.outcome() == Outcome.WRONG && task.points() > 0 ? Outcome.STUCK : task.outcome(),
                task.name() + ": " + task.detail());
    }

    private static Square squareOf(Verdict verdict) {
        String label = verdict.puzzle() + ": " + verdict.outcome();
        return verdict.outcome() == Outcome.SOLVED && !verdict.credited()
                ? new Square("?", "bad", label + ", no credit")
                : squareOf(verdict.outcome(), label);
    }

    private static Square squareOf(Outcome outcome, String label) {
        return switch (outcome) {
            case SOLVED -> new Square("✓", "good", label);
            case NOT_ATTEMPTED -> new Square("○", "none", label);
            case STUCK -> new Square("…", "part", label);
            case WRONG -> new Square("✗", "bad", label);
            case TIMEOUT -> new Square("T", "bad", label);
            case OUT_OF_MEMORY -> new Square("M", "bad", label);
            case CRASHED -> new Square("!", "bad", label);
            default -> new Square("–", "none", label);
        };
    }

    private Link linkTo(StudentResult result) {
        return new Link(TerminalText.of(result.student().label()), pageOf.apply(result));
    }
}
