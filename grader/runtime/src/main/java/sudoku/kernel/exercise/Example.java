package sudoku.kernel.exercise;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.spi.SPIResolutionException;
import sudoku.nonogram.Grid;
import sudoku.nonogram.Marks;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.NotAttempted;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.WrongAnswer;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Printout;

/**
 * One call of a student's code, and what it should do. A check is a cell that ends in {@link #check}:
 *
 * <pre>{@code
 * Example.check(
 *         Example.of("gcd(12, 18)", () -> gcd(12, 18)).returns(6).hintIf(36, "That is the least common multiple."),
 *         Example.of("gcd(7, 0)", () -> gcd(7, 0)).returns(7).hint("Every number divides 0."))
 * }</pre>
 */
public final class Example {
    private static final int LONGEST_VALUE = 400;

    private final Call<?> call;
    private final String expected;
    private final Callable<Optional<Miss>> attempt;
    private final List<Advice> advice;
    private final String hint;

    /**
     * What an answer did in place of what it should.
     *
     * @param fault what the check saw to be wrong with the value; empty if it can say no more
     */
    private record Miss(Object value, String fault) { }

    private record Advice(String wrongResult, String hint) { }

    private Example(Call<?> call, String expected, Callable<Optional<Miss>> attempt, List<Advice> advice,
            String hint) {
        this.call = call;
        this.expected = expected;
        this.attempt = attempt;
        this.advice = advice;
        this.hint = hint;
    }

    /** A call that returns nothing. */
    @FunctionalInterface
    public interface Action {
        /** Makes it. */
        void run() throws Exception;
    }

    /**
     * A call of a student's code. Saying what it should do makes an example of it.
     *
     * @param <T> the type of its result
     */
    public static final class Call<T> {
        private final String text;
        private final String verb;
        private final Callable<T> code;

        private Call(String text, String verb, Callable<T> code) {
            this.text = text;
            this.verb = verb;
            this.code = code;
        }

        /** Its result must equal this. Arrays are compared by their contents. */
        public Example returns(T expected) {
            return satisfies(shown(expected), actual -> Objects.deepEquals(actual, expected));
        }

        /** Its result must pass this test, which the words describe: "a number within 0.001 of 1.414". */
        public Example satisfies(String words, Predicate<? super T> test) {
            return new Example(this, words, () -> {
                T actual = code.call();
                return passes(actual, test) ? Optional.empty() : Optional.of(new Miss(actual, ""));
            }, List.of(), "");
        }

        /**
         * The judge must find no fault in its result, which the words describe: "a sorted list". It returns a sentence
         * on what is wrong, which becomes the hint, or "" if nothing is. A null result fails without being judged.
         */
        public Example judgedBy(String words, Function<? super T, String> judge) {
            return new Example(this, words, () -> {
                T actual = code.call();
                if (actual == null) {
                    return Optional.of(new Miss(null, ""));
                }
                String fault = judge.apply(actual);
                return fault.isEmpty() ? Optional.empty() : Optional.of(new Miss(actual, fault));
            }, List.of(), "");
        }

        /** It must throw an exception of this class, or of a subclass. */
        public Example throwsA(Class<? extends Exception> type) {
            return new Example(this, "it throws " + type.getSimpleName(), () -> {
                try {
                    return Optional.of(new Miss(code.call(), ""));
                } catch (Exception thrown) {
                    // An exercise that is not attempted, or has a misspelt name, throws too.
                    if (!type.isInstance(thrown) || thrown instanceof NotAttempted
                            || thrown instanceof SPIResolutionException) {
                        throw thrown;
                    }
                    return Optional.empty();
                }
            }, List.of(), "");
        }

        /** A test that trips over null has been given a wrong answer, and is not itself at fault. */
        private boolean passes(T actual, Predicate<? super T> test) {
            try {
                return test.test(actual);
            } catch (NullPointerException e) {
                if (actual != null) {
                    throw e;
                }
                return false;
            }
        }
    }

    /** A call, as the student would write it and as a lambda that makes it. */
    public static <T> Call<T> of(String call, Callable<T> code) {
        return new Call<>(call, "returned", code);
    }

    /** A call whose result is what it prints, without the white space at the end of each line and of the whole. */
    public static Call<String> printedBy(String call, Action code) {
        return new Call<>(call, "printed", () -> {
            Printout printed = new Printout(Attempt.LONGEST_ANSWER);
            PrintStream out = System.out;
            System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
            try {
                code.run();
            } finally {
                System.setOut(out);
            }
            return printed.text().stripTrailing().lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
        });
    }

    /** Tries the examples, and shows the one with the shortest call among those that fail. */
    public static CheckResult check(Example... examples) {
        return check(List.of(examples));
    }

    /**
     * Tries a list of examples, such as a loop has made.
     *
     * @param offLimits the short names of any packages, classes or methods that would do the exercise for the
     *     student, in the kit's library or in the lesson's given code. The examples' own lambdas must not call them
     *     either.
     */
    public static CheckResult check(List<Example> examples, String... offLimits) {
        if (examples.isEmpty()) {
            throw new IllegalArgumentException("A check needs at least one example.");
        }
        return Exercise.check(examples.stream().map(Example::toProbe), OffLimits.named(List.of(offLimits)));
    }

    /** This example, with a hint for any wrong result that has none of its own. An exception does not get it. */
    public Example hint(String text) {
        return new Example(call, expected, attempt, advice, text);
    }

    /** This example, with a hint for one wrong result. */
    public Example hintIf(Object wrongResult, String text) {
        return new Example(call, expected, attempt,
                Stream.concat(Stream.of(new Advice(shown(wrongResult), text)), advice.stream()).toList(), hint);
    }

    private Probe toProbe() {
        return new Probe(call.text, call.text.length(), expected, List::of, () -> attempt.call().map(miss ->
                new WrongAnswer("It " + call.verb + " " + shown(miss.value()) + ".", hintOn(miss))));
    }

    private String hintOn(Miss miss) {
        for (Advice each : advice) {
            if (each.wrongResult().equals(shown(miss.value()))) {
                return each.hint();
            }
        }
        return miss.fault().isEmpty() ? hint : miss.fault();
    }

    private static String shown(Object value) {
        String inBrackets = Arrays.deepToString(new Object[] {value});
        String text = inBrackets.substring(1, inBrackets.length() - 1);
        // Without quotes, the sentence's full stop would read as one more empty cell of a nonogram's line.
        if (value instanceof String || value instanceof Marks || value instanceof Grid) {
            text = '"' + text.replace("\n", "\\n") + '"';
        }
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }
}
