package sudoku.kernel.lessons;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A model answer with one small change.
 *
 * @param change the exercise, and the line that was changed as it now reads
 */
record Mutant(String change, String code) {
    /** A pattern, and each thing that may take its place. */
    private static final List<String> RULES = """
            \\s==\\s ~ != ~ <= ~ >=
            \\s!=\\s ~ == ~ < ~ >
            \\s<\\s ~ <= ~ > ~ !=
            \\s>=\\s ~ > ~ <=
            \\s&&\\s ~ ||
            \\s\\|\\|\\s ~ &&
            \\s(&&|\\|\\|) (\\w|[.!=]| [!=]= |\\([\\w, ]*\\))+ ~
            (?<=\\(|return )(\\w|[.!=]| [!=]= |\\([\\w, ]*\\))+ && ~
            \\s&\\s ~ | ~ ^
            \\s-\\s ~ +
            \\s/\\s ~ %
            [|+]= ~ =
            !(?=\\w)|~ ~
            \\b\\d+\\b ~ ($0 + 1) ~ ($0 - 1)
            \\btrue\\b ~ false
            \\bfalse\\b ~ true
            (?<=if \\().*(?=\\) \\{) ~ true ~ false
            while(?= \\(.*\\{) ~ if
            (?<=} while \\().*(?=\\);) ~ false
            (?m)(?<=^ {4,20})(?!return)[a-z][\\w.]*(\\(| [|+]?= |\\+\\+| [A-Z]\\w+\\().*; ~
            (?<= : ).*(?=\\) \\{) ~ Mutant.butFirst($0) ~ Mutant.butLast($0)
            (?m)(?<=^ {8,20})(?!return)[a-z].*; ~ $0 break;
            \\.units\\(\\) ~ .rows() ~ .boxes()
            \\.unitsOf\\(cell\\) ~ .units()
            \\.peers\\(cell\\) ~ .cells() ~ .row(cell.row()).cells()
            board\\.cells\\(\\) ~ board.emptyCells()
            \\.emptyCells\\(\\) ~ .cells()
            \\.row\\(\\) ~ .column()
            \\.column\\(\\) ~ .row()
            board\\.(size|boxSize)\\(\\) ~ 2 ~ 4 ~ 9
            \\.copy\\(\\) ~
            \\.with\\( ~ .without(
            \\.(union|minus)\\( ~ .intersect(
            \\w+\\.union(?=\\() ~
            \\.arcsInto\\((\\w+|arc\\.variable\\(\\))\\) ~ .arcs()
            arc\\.variable\\(\\) ~ arc.other()
            state\\.unassigned\\(\\) ~ state.problem().variables()
            state\\.domain\\( ~ state.problem().domain(
            random\\.nextInt\\([\\w.]+\\(\\)\\) ~ 0
            marks\\.(?=at|places) ~ PencilMarks.of(marks.board()).
            """.lines().toList();

    private static long fuel;

    /** Every such change of an answer. Not all of them compile. */
    static Stream<Mutant> allOf(String exercise, String answer) {
        return RULES.stream().map(rule -> (rule + " ").split(" ~ ", -1)).flatMap(parts -> Pattern.compile(parts[0])
                .matcher(answer).results().flatMap(found -> Stream.of(parts).skip(1).map(replacement -> {
                    String before = answer.substring(0, found.start()) + " "
                            + replacement.strip().replace("$0", found.group()) + " ";
                    String after = answer.substring(found.end());
                    String line = before.substring(before.lastIndexOf('\n') + 1) + after.lines().findFirst().orElse("");
                    String shown = line.isBlank() ? "without " + found.group() : line.replaceAll("\\s", "");
                    return new Mutant(exercise + ", line " + before.lines().count() + ": " + shown, before + after);
                }))).distinct();
    }

    /** Lets mutants take so many more steps. A count ends an endless loop sooner than a clock, and always alike. */
    static void refuel(long steps) {
        fuel = steps;
    }

    static long fuelLeft() {
        return fuel;
    }

    static void burn() {
        if (--fuel < 0) {
            throw new IllegalStateException("It takes many times the steps of the model answer.");
        }
    }

    static <T> List<T> butFirst(Iterable<T> items) {
        return StreamSupport.stream(items.spliterator(), false).skip(1).toList();
    }

    static <T> List<T> butLast(Iterable<T> items) {
        return StreamSupport.stream(items.spliterator(), false).limit(butFirst(items).size()).toList();
    }

    static List<Integer> butFirst(int[] items) {
        return butFirst(IntStream.of(items).boxed().toList());
    }

    static List<Integer> butLast(int[] items) {
        return butLast(IntStream.of(items).boxed().toList());
    }
}
