package sudoku.grader.kinds.sudoku.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.internal.Seeds;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.Symmetry;

/** Where an entry's puzzles come from: its own givens, a file, the generator or the report. */
public final class SudokuSource implements PuzzleSource {
    private static final int PRACTICE_PUZZLES = 10;
    private static final int NO_COPIES = 0;
    /** Which of a seed's streams of random numbers disguises the puzzles. */
    private static final int DISGUISE_STREAM = -1;

    private final String name;
    private final YamlValue entry;
    private final OptionalLong countUpTo;
    private final int copies;
    private final PuzzleOrigin origin;

    private SudokuSource(String name, YamlValue entry, OptionalLong countUpTo, int copies, PuzzleOrigin origin) {
        this.name = name;
        this.entry = entry;
        this.countUpTo = countUpTo;
        this.copies = copies;
        this.origin = origin;
    }

    /** Reads the entry of this name. */
    public static SudokuSource read(String name, YamlValue entry, TextDecoder decoder) {
        OptionalLong countUpTo = OptionalLong.empty();
        if (entry.find("count-up-to").isPresent()) {
            countUpTo = OptionalLong.of(entry.get("count-up-to").wholeNumber(1, 1_000_000));
        }
        int copies = entry.wholeNumber("copies", 1, 1_000, NO_COPIES);
        return new SudokuSource(name, entry, countUpTo, copies, PuzzleOrigin.read(entry, decoder));
    }

    /** Known puzzles are disguised if they are to be secret, and any are if the entry has {@code copies}. */
    @Override
    public List<Case> draw(long seed, boolean secret) {
        List<Puzzle> puzzles = origin.puzzles(seed);
        int copiesOfEach = Math.max(1, copies);
        if (puzzles.isEmpty() || (long) puzzles.size() * copiesOfEach > MOST_PUZZLES) {
            throw mistake("an entry must have from 1 to 20,000 puzzles.");
        }
        boolean areKnown = !(origin instanceof GeneratedPuzzles);
        if (copies != NO_COPIES || secret && areKnown) {
            puzzles = disguised(puzzles, copiesOfEach, Seeds.randomFor(seed, DISGUISE_STREAM));
        }
        List<Case> cases = new ArrayList<>();
        try {
            for (int index = 0; index < puzzles.size(); index++) {
                Puzzle named = new Puzzle(Problem.nameOf(name, index, puzzles.size()), puzzles.get(index).givens());
                cases.add(SudokuCase.of(named, countUpTo, origin.techniques()));
            }
        } catch (IllegalArgumentException e) {
            throw mistake(e.getMessage());
        }
        return List.copyOf(cases);
    }

    /** Students practise on new puzzles of the same size. */
    @Override
    public Optional<YamlValue> forPractice() {
        int size = origin.puzzles(0).get(0).size();
        YamlValue generate = YamlValue.parse(entry.file(), "{size: %s, count: %s}".formatted(size, PRACTICE_PUZZLES));
        return Optional.of(entry.without("file").with("generate", generate));
    }

    @Override
    public BadInputException mistake(String cause) {
        return origin.value().mistake(cause);
    }

    private static List<Puzzle> disguised(List<Puzzle> originals, int copiesOfEach, Random random) {
        List<Puzzle> copies = new ArrayList<>();
        for (Puzzle original : originals) {
            for (int copy = 0; copy < copiesOfEach; copy++) {
                copies.add(Symmetry.random(original.size(), random).apply(original));
            }
        }
        return copies;
    }
}
