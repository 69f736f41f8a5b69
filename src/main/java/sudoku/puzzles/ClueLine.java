package sudoku.puzzles;

/** A line of a nonogram's file, with its number from 1. */
record ClueLine(long number, String text) {
    boolean isBlank() {
        return text.isBlank();
    }
}
