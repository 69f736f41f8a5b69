package sudoku.grader.kinds.sudoku.puzzles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.common.files.YamlValue;
import sudoku.internal.Seeds;
import sudoku.logic.Technique;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.UnmetOrderException;

/**
 * The puzzles that an entry's {@code generate} asks for.
 *
 * @param remove how many givens to take out of each afterwards, so that it has several solutions to count
 */
record GeneratedPuzzles(YamlValue value, Order order, int size, int count, int remove) implements PuzzleOrigin {
    static GeneratedPuzzles read(YamlValue generate) {
        Order order = orderOf(generate.withKeys("needs", "singles-and", "size", "count", "remove"));
        int size = generate.find("size").map(value -> value.oneOf(List.of(4, 9, 16, 25))).orElse(9);
        int count = generate.wholeNumber("count", 1, 1_000, 1);
        int remove = generate.wholeNumber("remove", 0, size * size, 0);
        return new GeneratedPuzzles(generate, order, size, count, remove);
    }

    @Override
    public List<Puzzle> puzzles(long seed) {
        try {
            // A hard puzzle can take seconds to find, so all the processors look.
            return IntStream.rangeClosed(1, count).parallel().mapToObj(number -> puzzle(seed, number)).toList();
        } catch (UnmetOrderException e) {
            throw value.mistake(e.getMessage());
        }
    }

    @Override
    public Set<Technique> techniques() {
        return order.enough().orElse(Technique.ALL);
    }

    private Puzzle puzzle(long seed, int number) {
        Puzzle whole = new Generator(size, order, seed).puzzle(number);
        char[] cells = whole.givens().toCharArray();
        List<Integer> givens = new ArrayList<>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != '.') {
                givens.add(cell);
            }
        }
        // Stream -1 of the seed is for disguises, so each puzzle has one of those below it.
        Collections.shuffle(givens, Seeds.randomFor(seed, -1 - number));
        for (int cell : givens.subList(0, Math.min(remove, givens.size()))) {
            cells[cell] = '.';
        }
        return new Puzzle(whole.name(), new String(cells));
    }

    private static Order orderOf(YamlValue generate) {
        Optional<YamlValue> needs = generate.find("needs");
        Optional<YamlValue> singlesAnd = generate.find("singles-and");
        if (needs.isPresent() && singlesAnd.isPresent()) {
            throw singlesAnd.get().mistake("give only one of 'needs' and 'singles-and'.");
        } else if (singlesAnd.isPresent()) {
            return orderOfSinglesAnd(singlesAnd.get());
        } else if (needs.isEmpty()) {
            return Order.ANYTHING;
        }
        String name = needs.get().text();
        return Order.named(name).orElseThrow(() -> needs.get().mistake(name + " is not one of " + Order.named() + "."));
    }

    /** An assignment's file calls each technique by the name of the order that needs it. */
    private static Order orderOfSinglesAnd(YamlValue names) {
        List<Technique> beyondSingles = Technique.ALL.stream().filter(technique -> !technique.isSingle()).toList();
        List<Order> orders = beyondSingles.stream().map(Order::needing).toList();
        Set<Technique> enough = EnumSet.copyOf(Technique.SINGLES);
        for (YamlValue name : names.oneOrMore()) {
            enough.add(beyondSingles.get(orders.indexOf(name.oneOf(orders))));
        }
        return new Order("just these techniques", Optional.of(enough), Technique.SINGLES);
    }
}
