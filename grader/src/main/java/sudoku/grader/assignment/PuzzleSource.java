package sudoku.grader.assignment;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.internal.Seeds;
import sudoku.logic.Technique;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.ReportPuzzles;
import sudoku.puzzles.Symmetry;
import sudoku.puzzles.UnmetOrderException;

/** Where an entry's puzzles come from: its own givens, a file, the generator or the report. */
public final class PuzzleSource {
    private static final int MOST_PUZZLES = 20_000;

    private final YamlValue where;
    private final LongFunction<List<Puzzle>> originals;
    private final int copies;
    private final Set<Technique> techniques;

    private PuzzleSource(YamlValue where, LongFunction<List<Puzzle>> originals, int copies, Set<Technique> techniques) {
        this.where = where;
        this.originals = originals;
        this.copies = copies;
        this.techniques = techniques;
    }

    /** Reads what the entry says. Files are opened, and puzzles made, only when they are drawn. */
    static PuzzleSource of(YamlValue entry) {
        int copies = entry.wholeNumber("copies", 1, 1_000, 0);
        List<YamlValue> kinds = Stream.of("givens", "file", "generate").flatMap(key -> entry.find(key).stream())
                .toList();
        if (kinds.size() > 1) {
            throw kinds.get(1).mistake("give only one of 'givens', 'file' and 'generate'.");
        }
        YamlValue where = kinds.isEmpty() ? entry.get("name") : kinds.get(0);
        if (entry.find("generate").isPresent()) {
            Order order = orderOf(where.withKeys("needs", "singles-and", "size", "count", "remove"));
            return new PuzzleSource(where, generator(where, order), copies, order.enough().orElse(Technique.ALL));
        }
        if (entry.find("file").isPresent()) {
            return new PuzzleSource(where, seed -> read(where), copies, Technique.ALL);
        }
        Puzzle puzzle = kinds.isEmpty() ? ReportPuzzles.named(where.text()).orElseThrow(() -> where.mistake(where.text()
                + " needs 'givens', 'file' or 'generate', as it is not one of " + ReportPuzzles.ALL + "."))
                : givens(where);
        return new PuzzleSource(where, seed -> List.of(puzzle), copies, Technique.ALL);
    }

    /** The techniques that the puzzles are meant to be solved with. */
    Set<Technique> techniques() {
        return techniques;
    }

    /** The puzzles for this seed. They are disguised if that is asked for, or if the entry has {@code copies}. */
    List<Puzzle> draw(long seed, boolean disguised) {
        List<Puzzle> puzzles = originals.apply(seed);
        if (puzzles.isEmpty() || (long) puzzles.size() * Math.max(1, copies) > MOST_PUZZLES) {
            throw mistake("an entry must have from 1 to 20,000 puzzles.");
        }
        Random random = Seeds.randomFor(seed, -1);
        return copies == 0 && !disguised ? puzzles : puzzles.stream()
                .flatMap(puzzle -> Collections.nCopies(Math.max(1, copies), puzzle).stream())
                .map(puzzle -> Symmetry.random(puzzle.size(), random).apply(puzzle))
                .toList();
    }

    /** Whether it can make new puzzles from a seed, as opposed to disguising known ones. */
    boolean isGenerated() {
        return where.name().equals("'generate'");
    }

    BadInputException mistake(String cause) {
        return where.mistake(cause);
    }

    private static Puzzle givens(YamlValue givens) {
        try {
            return new Puzzle("givens", givens.text());
        } catch (IllegalArgumentException e) {
            throw givens.mistake(e.getMessage());
        }
    }

    private static List<Puzzle> read(YamlValue name) {
        try (InputStream input = Files.newInputStream(name.file().resolveSibling(name.text()))) {
            return new PuzzleReader(input, name.text()).readAll();
        } catch (IOException e) {
            throw name.mistake(new BadInputException("cannot read the puzzles", e).getMessage());
        }
    }

    private static Order orderOf(YamlValue generate) {
        Optional<YamlValue> extra = generate.find("singles-and");
        if (extra.isEmpty()) {
            return generate.find("needs").map(needs -> Order.named(needs.text()).orElseThrow(
                    () -> needs.mistake(needs.text() + " is not one of " + Order.named() + ".")))
                    .orElse(Order.ANYTHING);
        }
        if (generate.find("needs").isPresent()) {
            throw extra.get().mistake("give only one of 'needs' and 'singles-and'.");
        }
        List<Technique> beyond = Technique.ALL.stream().filter(technique -> !technique.isSingle()).toList();
        List<Order> names = beyond.stream().map(Order::needing).toList();
        Set<Technique> enough = EnumSet.copyOf(Technique.SINGLES);
        extra.get().oneOrMore().forEach(name -> enough.add(beyond.get(names.indexOf(name.oneOf(names)))));
        return new Order("just these techniques", Optional.of(enough), Technique.SINGLES);
    }

    private static LongFunction<List<Puzzle>> generator(YamlValue generate, Order order) {
        int size = generate.find("size").map(value -> value.oneOf(List.of(4, 9, 16, 25))).orElse(9);
        int count = generate.wholeNumber("count", 1, 1_000, 1);
        int remove = generate.wholeNumber("remove", 0, size * size, 0);
        return seed -> {
            try {
                return IntStream.rangeClosed(1, count).parallel()
                        .mapToObj(number -> thinned(new Generator(size, order, seed).puzzle(number), remove,
                                Seeds.randomFor(seed, -1 - number)))
                        .toList();
            } catch (UnmetOrderException e) {
                throw generate.mistake(e.getMessage());
            }
        };
    }

    private static Puzzle thinned(Puzzle puzzle, int remove, Random random) {
        char[] cells = puzzle.givens().toCharArray();
        List<Integer> givens =
                new ArrayList<>(IntStream.range(0, cells.length).filter(cell -> cells[cell] != '.').boxed().toList());
        Collections.shuffle(givens, random);
        givens.stream().limit(remove).forEach(cell -> cells[cell] = '.');
        return new Puzzle(puzzle.name(), new String(cells));
    }
}
