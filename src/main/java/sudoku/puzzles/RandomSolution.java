package sudoku.puzzles;

import java.util.Random;
import sudoku.formats.Symbols;

/**
 * A random full board, made by stirring a regular one. That takes no search, so it is quick at every size, and what a
 * seed gives does not depend on any solver.
 */
final class RandomSolution {
    private static final int STIRS_PER_CELL = 4;

    private final int size;
    private final int boxSize;
    private final char[] cells;

    private RandomSolution(int size) {
        this.size = size;
        boxSize = (int) Math.sqrt(size);
        cells = new char[size * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                cells[row * size + column] = Symbols.of((row * boxSize + row / boxSize + column) % size + 1);
            }
        }
    }

    static String line(int size, Random random) {
        RandomSolution board = new RandomSolution(size);
        for (int stir = 0; stir < STIRS_PER_CELL * size * size; stir++) {
            board.stir(random);
        }
        return Symmetry.random(size, random).apply(new Puzzle("solution", new String(board.cells))).givens();
    }

    /**
     * Swaps a cell with the one in the same place of another line of its band, which keeps the boxes and the crossing
     * lines whole. The first line then has a digit twice, so the older one is swapped too, until it has each once.
     */
    private void stir(Random random) {
        boolean inRows = random.nextBoolean();
        int along = inRows ? 1 : size;
        int across = inRows ? size : 1;
        int line = random.nextInt(size);
        int other = line - line % boxSize + (line + 1 + random.nextInt(boxSize - 1)) % boxSize;
        for (int place = random.nextInt(size); place >= 0; place = twinOf(line * across, place, along)) {
            char digit = cells[line * across + place * along];
            cells[line * across + place * along] = cells[other * across + place * along];
            cells[other * across + place * along] = digit;
        }
    }

    /** Where else the line that starts at this cell has the digit that it has at this place, or -1. */
    private int twinOf(int start, int place, int along) {
        for (int twin = 0; twin < size; twin++) {
            if (twin != place && cells[start + twin * along] == cells[start + place * along]) {
                return twin;
            }
        }
        return -1;
    }
}
