package sudoku.grader.kinds.refereed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sudoku.referee.Ruling;

class ImprovingOutputTest {
    @Test
    void aRefereeThatMayBeSlowIsShownFewOfTheNotes() {
        StringBuilder output = new StringBuilder("1 2 1\n");
        for (int turn = 0; turn < 30_000; turn++) {
            output.append("Turn ").append(turn).append(", no better\n");
        }
        List<String> shown = new ArrayList<>();

        ProgramOutput.Found found = new ImprovingOutput(output.toString(), part -> {
            shown.add(part);
            return part.equals("1 2 1\n") ? Optional.of(Ruling.solvedAtCost(2)) : Optional.empty();
        }).read();

        assertThat(found).isEqualTo(ProgramOutput.Found.surely("1 2 1\n"));
        assertThat(shown).hasSizeLessThan(200);
    }
}
