package sudoku.grader.kinds.sudoku;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleSource;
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
final class SudokuSource implements PuzzleSource {
    private static final int PRACTICE_PUZZLES = 10;

    private final String name;
    private final YamlValue entry;
    private final YamlValue where;
    private final int copies;
    private final OptionalLong countUpTo;
    private final LongFunction<List<Puzzle>> originals;
    /** The techniques that the puzzles are meant to be solved with. */
    private final Set<Technique> techniques;

    SudokuSource(String name, YamlValue entry, TextDecoder decoder) {
        this.name = name;
        this.entry = entry;
        countUpTo = entry.find("count-up-to").stream().mapToLong(limit -> limit.wholeNumber(1, 1_000_000)).findAny();
        copies = entry.wholeNumber("copies", 1, 1_000, 0);
        List<YamlValue> origins =
                Stream.of("givens", "file", "generate").flatMap(key -> entry.find(key).stream()).toList();
        if (origins.size() > 1) {
            throw origins.get(1).mistake("give only one of 'givens', 'file' and 'generate'.");
        }
        where = origins.isEmpty() ? entry.get("name") : origins.get(0);
        if (isGenerated()) {
            Order order = orderOf(where.withKeys("needs", "singles-and", "size", "count", "remove"));
            originals = generator(where, order);
            techniques = order.enough().orElse(Technique.ALL);
        } else if (entry.find("file").isPresent()) {
            originals = seed -> read(where, decoder);
            techniques = Technique.ALL;
        } else {
            Puzzle puzzle = origins.isEmpty() ? ofTheReport(where) : givens(where);
            originals = seed -> List.of(puzzle);
            techniques = Technique.ALL;
        }
    }

    /** Known puzzles are disguised if they are to be secret, and any are if the entry has {@code copies}. */
    @Override
    public List<Case> draw(long seed, boolean secret) {
        List<Puzzle> known = originals.apply(seed);
        if (known.isEmpty() || (long) known.size() * Math.max(1, copies) > MOST_PUZZLES) {
            throw mistake("an entry must have from 1 to 20,000 puzzles.");
        }
        Random random = Seeds.randomFor(seed, -1);
        List<Puzzle> puzzles = copies == 0 && (!secret || isGenerated()) ? known : known.stream()
                .flatMap(puzzle -> Collections.nCopies(Math.max(1, copies), puzzle).stream())
                .map(puzzle -> Symmetry.random(puzzle.size(), random).apply(puzzle))
                .toList();
        try {
            return IntStream.range(0, puzzles.size()).<Case>mapToObj(index -> SudokuCase.of(
                    new Puzzle(Problem.nameOf(name, index, puzzles.size()), puzzles.get(index).givens()),
                    countUpTo, techniques)).toList();
        } catch (IllegalArgumentException e) {
            throw mistake(e.getMessage());
        }
    }

    /** Students practise on new puzzles of the same size. */
    @Override
    public Optional<YamlValue> forPractice() {
        String order = "{size: %s, count: %s}".formatted(originals.apply(0).get(0).size(), PRACTICE_PUZZLES);
        return Optional.of(entry.without("file").with("generate", YamlValue.parse(entry.file(), order)));
    }

    @Override
    public BadInputException mistake(String cause) {
        return where.mistake(cause);
    }

    private boolean isGenerated() {
        return entry.find("generate").isPresent();
    }

    private static Puzzle ofTheReport(YamlValue name) {
        return ReportPuzzles.named(name.text()).orElseThrow(() -> name.mistake(name.text()
                + " needs 'givens', 'file' or 'generate', as it is not one of " + ReportPuzzles.ALL + "."));
    }

    private static Puzzle givens(YamlValue givens) {
        try {
            return new Puzzle("givens", givens.text());
        } catch (IllegalArgumentException e) {
            throw givens.mistake(e.getMessage());
        }
    }

    private static List<Puzzle> read(YamlValue name, TextDecoder decoder) {
        try {
            byte[] text = decoder.read(name.file().resolveSibling(name.text())).getBytes(StandardCharsets.UTF_8);
            return new PuzzleReader(new ByteArrayInputStream(text), name.text()).readAll();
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
