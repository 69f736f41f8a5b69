package sudoku.grader.diagnose;

/** The mistakes that the grader can name, in the order in which a student should mend them. */
public enum Mistake {
    NO_SOLVER("No solver to run", "Hand in a class that implements Solver, as the starter's does."),
    COMPILE_ERROR("Does not compile", "Mend the first error and compile again: it often causes the others."),
    UNSUPPORTED("Needs something that the course does not have",
            "This may be no mistake of yours. But for the grader to run your work, you must do without it."),
    NAME_CLASH("Has a class with the same name as one of the kit's",
            "Rename your class, or move it to another package or to none."),
    NOT_AS_MEANT("May not be graded as you meant",
            "The grader runs one solver, and sees a notebook as Restart and Run All would leave it."),
    FORBIDDEN("Uses something that is forbidden",
            "Take it out of the code that your solver runs or depends on. In your own trials it may stay."),
    GUESSES("Guesses where that is not allowed",
            "When no rule applies, return, and leave the remaining cells empty."),
    KNOWN_BY_HEART("Solves the set puzzles, but not copies of them",
            "Work the answer out from the board that you are given."),
    COUNTS_FROM_ZERO("Counts cells from 0", "Cells count from 1, and arrays from 0: new Cell(row + 1, column + 1)."),
    OFF_THE_EDGE("Runs off the end of an array or the board",
            "Digits and cells run from 1 to the size, and an array of that length from 0 to one less."),
    CHANGES_A_GIVEN("Changes a given", "Work only on board.emptyCells(), or ask board.isEmpty(cell) first."),
    CHANGES_WHILE_LOOPING("Changes a collection while looping over it",
            "Loop over a copy, or use removeIf."),
    ENDLESS_RECURSION("Recurses without end",
            "Each call must fill at least one more cell, and a full board must return at once."),
    READS_INPUT("Reads standard input", "Nobody types during grading. The puzzle is the board that solve is given."),
    EXITS("Calls System.exit", "Whoever calls a solver has more to do. Return from each method instead."),
    CRASHES("Throws an exception", "Print the values that reach that line, and see which is not as you expect."),
    OUT_OF_MEMORY("Runs out of memory",
            "Look for a collection that only grows. A search needs only the boards on its current path."),
    TOO_MANY_THREADS("Starts too many threads", "Time is counted over all threads, so one is as good as many."),
    IGNORES_ROWS("Breaks the rule of rows", "Check that the digits of a cell's row are crossed out too."),
    IGNORES_COLUMNS("Breaks the rule of columns", "Check that the digits of a cell's column are crossed out too."),
    IGNORES_BOXES("Breaks the rule of boxes",
            "Check how you find a cell's box. Counting from 0, its first row is row / 3 * 3."),
    USES_OLD_CANDIDATES("Places a digit that a peer already has",
            "After each placement, cross the digit out of the cell's peers before you use their candidates."),
    UNFOUNDED_DIGIT("Places a digit that does not follow",
            "Place a digit only when it is forced. If it was a guess, erase it and all that followed when it fails."),
    ASSUMES_NINE("Works only on 9×9 boards", "Look for a 9, 3 or 81 that should follow from board.size()."),
    STOPS_AT_NINE("Works only up to 9×9", "Look for a 9, 10 or 27 that should follow from board.size()."),
    LOOPS_BEFORE_MOVING("Loops for ever before its first move",
            "Find the loop around that line, and check that each turn of it brings its end nearer."),
    ENDLESS_SEARCH("Its search never ends",
            "Each step of a search must fill a cell or narrow a domain, on the board that the next step is given."),
    UNDOES_THE_SOLUTION("Takes back the solution that it found",
            "Once a call has filled the board, return at once from all the calls above it, and erase nothing."),
    GOES_ON_AFTER_FAILURE("Goes on to another cell after all of one cell's digits have failed",
            "If no digit fits one cell, no other cell can help. Return false right after the loop over its digits."),
    LOOPS_WHEN_SOLVED("Keeps looping when the board is solved", "Check the condition that should end that loop."),
    LOOPS_WHEN_STUCK("Keeps looping when it is stuck",
            "A board may never fill, so the loop must end after a pass that changes nothing. If it is written to, look"
                    + " for a rule that reports a change when it made none."),
    SLEEPS("Waits without working", "Take out any sleep, and any wait for a thread that never ends."),
    TOO_SLOW("Is too slow",
            "Replay it, or count its guesses, to see where the time goes."),
    NO_COUNTER("Has no way to count solutions", "Let your solver implement SolutionCounter too."),
    WRONG_COUNT("Miscounts solutions",
            "Try it on small boards that you can count by hand: a full one, a contradictory one, and one with more"
                    + " solutions than the limit."),
    DOES_NOT_SEARCH("Does not search",
            "These puzzles need one: assume a digit, go on, and retract it on a contradiction. See lesson 5."),
    PLACES_NOTHING("Leaves the board as it was",
            "Only the board that solve is given counts, and no copy or array. Replay it, and see whether it"
                    + " gets as far as board.place or board.fill."),
    STOPS_EARLY("Stops while its rules still apply",
            "One digit makes the next possible. Repeat all your rules until a whole pass changes nothing."),
    MISSES_NAKED_SINGLES("Misses naked singles", "A cell that has one candidate left must take it. See lesson 2."),
    MISSES_HIDDEN_SINGLES("Has no hidden singles",
            "Also ask, for each unit and each digit that it lacks, how many cells can take it. See lesson 4."),
    MISSES_HIDDEN_IN_ROWS("Misses hidden singles in rows", "board.units() has the rows, columns and boxes alike."),
    MISSES_HIDDEN_IN_COLUMNS("Misses hidden singles in columns",
            "board.units() has the rows, columns and boxes alike."),
    MISSES_HIDDEN_IN_BOXES("Misses hidden singles in boxes", "board.units() has the rows, columns and boxes alike."),
    NEEDS_A_TECHNIQUE("Stops where singles do",
            "This puzzle needs the rule named here, and what that crosses out must reach the singles. See lesson 7."),
    NEEDS_SEARCH("Stops where logic does", "Assume a digit, go on, and retract it on a contradiction. See lesson 5."),
    GIVES_UP("Its search gives up",
            "Somewhere it skips a right digit, or takes one back. Replay it to see where."),
    DOES_NOT_FIT_THE_TESTS("Does not have what the tests call",
            "Declare the starter's classes and methods as it does, in the same package."),
    FAILS_A_TEST("Fails a test", "The message says what was expected. The test itself is in the starter project."),
    MISSES_A_STEP("Misses a step", "We cannot tell why. Work out which of your rules should find such a step."),
    FAILS_HIDDEN_TESTS("Fails hidden tests", "Read the hand-out's corner cases again: each has a test."),
    LACKS_THE_METHOD("Lacks the required method", "The hand-out says which rules are asked for."),
    CLAIMS_TOO_LITTLE("Does more than it claims",
            "Add the idea to @Uses. Logic beyond singles has no idea of its own, so with that, leave @Uses out."),
    CLAIMS_TOO_MUCH("Does less than it claims", "Either that part has a slip, or @Uses should not list it."),
    STYLE("Breaks rules of style", "Each rule that is broken, however often, costs a fifth of the points for style.");

    private final String title;
    private final String advice;

    Mistake(String title, String advice) {
        this.title = title;
        this.advice = advice;
    }

    /** A few words, whose subject is the solver. */
    public String title() {
        return title;
    }

    /** What to do about it. */
    public String advice() {
        return advice;
    }
}
