package sudoku.cli.solving;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.EncodingOption;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.TerminalText;
import sudoku.internal.Seeds;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.Symmetry;
import sudoku.puzzles.UnmetOrderException;

/** {@code course generate}. */
@Command(name = "generate", description = "Makes puzzles with one solution, or disguises some.", sortOptions = false)
public final class GenerateCommand implements Runnable {
    private static final int MOST_DISGUISES = 10_000;

    @Spec
    private CommandSpec spec;

    @Option(names = "--needs", paramLabel = "WHAT", defaultValue = "anything", completionCandidates = OrderNames.class,
            description = "The hardest thing that each puzzle needs: ${COMPLETION-CANDIDATES} (the default).")
    private String needs;

    @Option(names = "--count", paramLabel = "N", defaultValue = "1", description = "How many. Default: 1.")
    private int count;

    @Option(names = "--seed", paramLabel = "N",
            description = "The same seed gives the same puzzles. Default: a new one, which is printed.")
    private Long seed;

    @Option(names = "--size", paramLabel = "N", defaultValue = "9", description = "4, 9 (the default), 16 or 25.")
    private int size;

    @Option(names = "--attempts", paramLabel = "N",
            description = "When to give up on a puzzle. Default: 20,000; 200 at size 16, and 20 at size 25.")
    private Integer attempts;

    @Option(names = "--disguise", paramLabel = "FILE",
            description = "Instead, makes --count copies of each of these puzzles, shuffled and relabelled.")
    private String originals;

    @Option(names = "--format", paramLabel = "FORMAT", defaultValue = "line",
            description = "line (the default), or grid.")
    private Layout layout;

    @Mixin
    private EncodingOption encoding;

    /** What {@code --needs} takes. */
    static final class OrderNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Order.named().stream().map(Order::name).iterator();
        }
    }

    @Override
    public void run() {
        if (count < 1) {
            throw new BadInputException("--count must be at least 1, not " + count + ".");
        }
        long chosenSeed = seed == null ? new Random().nextInt(Integer.MAX_VALUE) : seed;
        if (originals == null) {
            generate(chosenSeed);
        } else {
            disguise(chosenSeed);
        }
    }

    private void generate(long chosenSeed) {
        Generator generator = generatorFor(chosenSeed);
        tellIfNew(chosenSeed);
        Iterator<Long> numbers = LongStream.rangeClosed(1, count).iterator();
        OrderedPipeline<Long> pipeline = new OrderedPipeline<>(
                () -> numbers.hasNext() ? Optional.of(numbers.next()) : Optional.empty(),
                number -> new PuzzleOutput(laidOut(generator.puzzle(number))));
        try {
            pipeline.print(spec.commandLine(), () -> count);
        } catch (UnmetOrderException e) {
            throw new BadInputException(e.getMessage() + " More --attempts may find one.");
        }
    }

    private Generator generatorFor(long chosenSeed) {
        Optional<Order> order = Order.named(needs);
        if (order.isEmpty()) {
            throw new BadInputException("--needs does not know '" + TerminalText.of(needs) + "'. It takes "
                    + String.join(", ", new OrderNames()) + ".");
        }
        try {
            if (attempts == null) {
                return new Generator(size, order.get(), chosenSeed);
            }
            return new Generator(size, order.get(), chosenSeed, attempts);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(e.getMessage());
        }
    }

    private void disguise(long chosenSeed) {
        for (String option : List.of("--needs", "--size", "--attempts")) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new BadInputException(option + " does not go with --disguise, which keeps a puzzle as it is.");
            }
        }
        if (count > MOST_DISGUISES) {
            throw new BadInputException("--disguise makes at most 10,000 copies of a puzzle.");
        }
        PuzzleFile file = new PuzzleFile(originals, new TimeLimit(), encoding.decoder());
        tellIfNew(chosenSeed);
        file.answerEach(spec.commandLine(), (puzzle, number) -> copiesOf(puzzle, Seeds.randomFor(chosenSeed, number)));
    }

    private PuzzleOutput copiesOf(Puzzle puzzle, Random random) {
        List<String> copies = new ArrayList<>();
        for (int copy = 0; copy < count; copy++) {
            Symmetry shuffle = Symmetry.random(puzzle.size(), random);
            copies.add(laidOut(shuffle.apply(puzzle)));
        }
        return new PuzzleOutput(String.join("\n", copies));
    }

    private void tellIfNew(long chosenSeed) {
        if (seed == null) {
            spec.commandLine().getErr().println("To make these again, add --seed " + chosenSeed);
        }
    }

    private String laidOut(Puzzle puzzle) {
        return layout == Layout.LINE ? puzzle.givens() : puzzle.board() + "\n";
    }
}
