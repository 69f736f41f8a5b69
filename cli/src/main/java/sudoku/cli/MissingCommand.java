package sudoku.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;

/** Takes the place of a command that this copy of the kit lacks, and refuses whatever it is given. */
@Command(description = "Is only in the instructor's copy of the kit.")
final class MissingCommand implements Runnable {
    @Unmatched
    private List<String> ignored;

    @Override
    public void run() {
        Kit.current().requireInstructors();
        throw new BadInputException("This copy of the kit is an autograder, which does not grade a class.");
    }
}
