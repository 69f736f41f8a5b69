package sudoku.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/**
 * A plausible wrong answer to an exercise, written as a change to the right one.
 *
 * @param feedback words that the check must then say
 */
record Slip(String exercise, String right, String wrong, String feedback) {
    private static final String NOT_GIVEN = "board.cells().stream().filter(c -> !board.isGiven(c)).toList()";
    private static final List<Slip> ALL = List.of(
            new Slip("countGivens", "board.isGiven(cell)", "!board.isEmpty(cell)", "it is not a given"),
            new Slip("arePeers", "!a.equals(b) && ", "", "not its own peer"),
            new Slip("arePeers", "() - 1) / n", "()) / n", "(row - 1) / board.boxSize()"),
            new Slip("arePeers", "!a.equals(b) && ", "a != b && ", "Compare cells with equals"),
            new Slip("breaksRule", "boolean breaksRule(Board board) {",
                    "boolean breaksRule(Board board) { if (true) return"
                    + " board.units().stream().anyMatch(u -> board.digits().stream().anyMatch(d -> u.cells().stream()"
                    + ".filter(c -> board.digitAt(c) == d).count() == 2));", "Look: "),
            new Slip("breaksRule", "board.units()", "board.rows()", "every unit"),
            new Slip("breaksRule", "seen = seen.with(board.digitAt(cell))", "seen.with(board.digitAt(cell))", "Look: "),
            new Slip("clashingCells", "board.cells()", "board.emptyCells()", "holds the same digit as"),
            new Slip("clashingCells", "board.digitsIn(board.peers(cell)).contains(board.digitAt(cell))",
                    "!board.isEmpty(cell) && board.peers(cell).stream().anyMatch(peer -> (peer.row() == cell.row()"
                            + " || peer.column() == cell.column()) && board.digitAt(peer) == board.digitAt(cell))",
                    ", in box "),
            new Slip("arePeers", "return !a.equals(b) &&", "return board.peers(a).contains(b) &&", "Board.peers"),
            new Slip("fillings", "BigInteger.valueOf(board.size()).pow(board.emptyCells().size())",
                    "BigInteger.valueOf((long) Math.pow(board.size(), board.emptyCells().size()))",
                    "may not hold it exactly"),
            new Slip("largestFirst", "board.erase(cell);", "", "rase each"),
            new Slip("largestFirst", "digit = board.size(); digit >= 1; digit--",
                    "digit = 1; digit <= board.size(); digit++", "That is a solution, but"),
            new Slip("boxScan", "                progress = true;", "", "until a whole round"),
            new Slip("largestFirst", "    return false;", "    return board.size() == 4;", "Return true only when"),
            new Slip("boxScan", "int digit : board.digits()", "int digit = 1; digit < board.size(); digit++",
                    "It overlooks a step, however often it is called"),
            new Slip("eager", "boolean progress = true;", "new CellDomains().run(board); boolean progress = false;",
                    "It called the library's CellDomains.run."),
            new Slip("boxScan", "while (progress)", "while (!board.isFull())", "did not finish, and was stopped"),
            new Slip("nakedSingles", "board.emptyCells()", "board.cells()", "settled already"),
            new Slip("nakedSingles", "board.emptyCells()", NOT_GIVEN, "settled already"),
            new Slip("fillings", "board.emptyCells()", NOT_GIVEN, "Each empty cell"),
            new Slip("affected", "board.isEmpty(peer)", "!board.isGiven(peer)", "an empty peer"),
            new Slip("isDeadEnd", "board.emptyCells()", NOT_GIVEN, "Every empty cell here"),
            new Slip("eager", "while (progress)", "for (int pass = 0; pass < 10; pass++)", "until a whole pass"),
            new Slip("boxScan", "while (progress)", "for (int pass = 0; pass < 10; pass++)", "until a whole round"),
            new Slip("nakedSingles", "== 1", "<= 1", "not none"),
            new Slip("affected", " && candidates(board, peer).contains(digit)", "", "still has"),
            new Slip("countCycles", "cycles = 0", "cycles = 1", "does not count"),
            new Slip("eager", "                progress = true;", "", "until a whole pass"),
            new Slip("isDeadEnd", ".isEmpty()", ".size() <= 1", "has a candidate left"),
            new Slip("lastDigits", "board.units()", "board.units().subList(0, 3 * board.size() - 1)",
                    "the last digit of box 4"),
            new Slip("unsettle", "board.unitsOf(cell)", "board.units()", "That unit does not hold the cell"),
            new Slip("backtrack", "    return false;", "    return board.size() == 4;", "Return true only when"),
            new Slip("offered", "return digits;", "return lacks(board, unit);", "a candidate nowhere"),
            new Slip("unsettle", "lacking.put(unit, lacking.get(unit).with(digit));", "lacking.get(unit).with(digit);",
                    "back into the map"),
            new Slip("backtrack", "unsettle(board, lacking, cell)", "board.erase(cell)", "both the board and the map"),
            new Slip("occursOnce", "== 1", "<= 1", "exactly 1"),
            new Slip("hiddenOnly", "progress |=", "progress =", "until a whole pass"),
            new Slip("hiddenOnly", "progress = false;", "progress = placeNakedSingles(board);", "Leave naked singles"),
            new Slip("flip", "cell.column(), cell.row()", "cell.row(), cell.column()", "Swap each"),
            new Slip("homeless", "UnitDomains.lacking(board, unit)", "board.digits()", "it has a home"),
            new Slip("refuted", "== Ending.CONTRADICTION", "!= Ending.SOLVED", "getting stuck proves nothing"),
            new Slip("refuted", "board.copy()", "board", "It changed the board"),
            new Slip("fewestCandidates", ".size() < ", ".size() <= ", "in a tie"),
            new Slip("countSolutions", "limit - found", "limit", "Stop at the limit"),
            new Slip("countSolutions", "trial.place(cell, digit);", "", "The recursion never ended"),
            new Slip("countSolutions", "limit - found);", "Long.MAX_VALUE);\n found = Math.min(found, limit);",
                    "Stop searching as soon as"),
            new Slip("outcome", "!board.isEmpty(cell) && ", "", "is not wrong"),
            new Slip("fifthRow", "Set.of(Unit.Kind.ROW)", "", "did not solve this one"),
            new Slip("fifthRow", "Unit.Kind.ROW", "Unit.Kind.BOX", "needs another rule"),
            new Slip("fifthRow", "new BoxScan()", "new Search()", "It called the library's Search.solve."),
            new Slip("fifthRow", "    int before;", "int before; board.emptyCells().stream().limit(1).forEach(cell ->"
                    + " board.place(cell, CellDomains.candidates(board, cell).stream().min().orElse(1)));",
                    "does not follow from the board"),
            new Slip("mySolver", "board.erase(cell);", "", "erase each guess"),
            new Slip("mySolver", "    finish(board);", "    Solver ready = new Search(); ready.solve(board);",
                    "It called the library's Search.solve."),
            new Slip("fifthRow", "new HiddenSingles(Set.of(Unit.Kind.ROW))", "PartialDomains.reconstructed()",
                    "It called the library's PartialDomains.reconstructed."),
            new Slip("claimedFrom", "return victims;",
                    "victims.forEach(cell -> marks.crossOut(cell, digit)); return victims;", "It changed the marks."),
            new Slip("pairedDigits", "paired = paired.union(marks.at(a));", "return marks.at(a);",
                    "keep all the pairs"),
            new Slip("claimedFrom", "!places.isEmpty() && ", "", "claims nothing"),
            new Slip("claimedFrom", "victims.removeAll(places);", "", "own places keep"),
            new Slip("pairedDigits", "!a.equals(b) && ", "", "two different cells"),
            new Slip("isXWing", "== 2", ">= 2", "exactly two places"),
            new Slip("revise", "!theirs.without(digit).isEmpty()", "!theirs.contains(digit)", "any other digit"),
            new Slip("maskOf", "1 << digit", "1 << (digit - 1)", "Bit 0 is never used"),
            new Slip("isSingle", "mask != 0 && ", "", "not a single"),
            new Slip("exactlyTwice", " & ~thrice", "", "three times or more"),
            new Slip("placesMask", "board.isEmpty(cell) && ", "", "Only empty cells"));

    static List<Slip> in(Lesson.Exercise exercise) {
        return ALL.stream().filter(slip -> slip.exercise().equals(exercise.name())).toList();
    }

    String madeIn(String answer) {
        assertThat(answer).as("the answer to " + exercise).contains(right);
        return answer.replace(right, wrong);
    }
}
