package sudoku.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.Board;
import sudoku.Cell;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.ReportPuzzles;

class ExplanationsTest {
    /** Each position is an empty board, less the candidates that match the pattern: digit, row, column. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            NAKED_SINGLE # [1-8]11 # Naked single: r1c1 has no candidate but 9, so r1c1 is 9.
            HIDDEN_SINGLE_IN_COLUMN # 7[^4]2 # Hidden single in a column: column 2 has one place left for 7, so r4c2 is\
             7.
            POINTING # 5[23][1-3]|51[6-9] # Pointing: box 1 has places for 5 only in row 1, so cross out 5 at r1c4 and\
             r1c5.
            CLAIMING # 51[4-9]|52[1-3]|53[12] # Claiming: row 1 has places for 5 only in box 1, so cross out 5 at r3c3.
            NAKED_PAIR # [3-9]1[19]|[12]1[3-8] # Naked pair: in row 1, r1c1 and r1c9 can hold only 1 and 2, and use\
             them up, so cross out 1 at r1c2; 2 at r1c2.
            HIDDEN_PAIR # [12]1[2-8]|[4-9]1[19] # Hidden pair: in row 1, 1 and 2 can go only in r1c1 and r1c9, and fill\
             them, so cross out 3 at r1c1 and r1c9.
            X_WING # 4[15][^28]|4[^157][28] # X-Wing: rows 1 and 5 have places for 4 only in columns 2 and 8, and\
             supply the 4 of each, so cross out 4 at r7c2 and r7c8.
            XY_WING # [^12]11|[^13]15|[^23]51 # XY-Wing: if r1c1 is 1 then r1c5 is 3, and if it is 2 then r5c1 is 3;\
             one of r1c5 and r5c1 is 3 in any case, so cross out 3 at r5c5.
            XYZ_WING # [^123]11|[^13]15|[^23]21 # XYZ-Wing: if r1c1 is 1 then r1c5 is 3, and if it is 2 then r2c1 is 3;\
             one of r1c1, r1c5 and r2c1 is 3 in any case, so cross out 3 at r1c2 and r1c3.
            """)
    void eachFamilyExplainsItself(Technique technique, String gone, String sentence) {
        PencilMarks marks = PencilMarks.of(Board.empty(9));
        for (Cell cell : marks.board().cells()) {
            for (int digit : marks.board().digits()) {
                if (("" + digit + cell.row() + cell.column()).matches(gone)) {
                    marks.crossOut(cell, digit);
                }
            }
        }
        Deduction deduction = technique.find(marks).get(0);
        assertThat(deduction.toString()).isEqualToIgnoringWhitespace(sentence);
        assertThat(deduction.pictureOn(marks).toText()).contains("Circled: " + deduction.pattern().get(0))
                .contains(technique.isSingle() ? "Ringed" : "Struck out: " + deduction.crossedOut().get(0));
    }

    @Test
    void aHintLeavesOutWhatItsDigitDoesNotNeed() {
        Board board = new Generator(9, Order.needing(Technique.XY_WING), 1).puzzle(1).board();
        new LogicSolver(Technique.upTo(Technique.HIDDEN_TRIPLE)).run(board);
        Hint hint = Hint.of(board);
        List<Deduction> all = new LogicSolver().run(board.copy()).deductions();
        long beforeFirstDigit = all.stream().takeWhile(deduction -> !deduction.technique().isSingle()).count();
        assertThat(hint.deductions().size()).isBetween(2, (int) beforeFirstDigit);
        assertThat(hint.toText()).contains("XY-Wing");
        assertThat(hint.pictures()).hasSameSizeAs(hint.deductions());
    }

    @Test
    void aHintPointsOutAWrongDigit() {
        Board board = ReportPuzzles.PROBLEM_1.board();
        board.place(new Cell(1, 1), 7);
        board.place(new Cell(1, 2), 3);
        assertThat(Hint.of(board).toText()).endsWith("Take back the 3 at r1c2.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1234341221434321 # already solved    # The board is solved.
            11.............. # no solution       # row 1 has 1 at both r1c1 and r1c2
            1............... # several solutions # Assume one of {2,3,4} at r1c2
            """)
    void everyKindOfBoardHasARatingAndAHint(String board, String rating, String hint) {
        assertThat(Rating.of(Board.parse(board))).hasToString(rating);
        assertThat(Hint.of(Board.parse(board)).toText()).contains(hint);
    }

    @Test
    void theReportsProblemsNeedOnlySingles() {
        assertThat(ReportPuzzles.PROBLEMS.stream().flatMap(puzzle -> Rating.of(puzzle.board()).hardest().stream()))
                .hasSize(3).startsWith(Technique.NAKED_SINGLE).allMatch(Technique::isSingle);
        assertThat(Stream.of(Technique.values()).filter(Technique::isSingle)).hasSize(4);
    }
}
