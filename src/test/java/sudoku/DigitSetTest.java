package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class DigitSetTest {
    private final DigitSet set = DigitSet.of(4, 25, 1);

    @Test
    void visitsAndPrintsItsDigitsInOrder() {
        assertThat(set).containsExactly(1, 4, 25).hasToString("{1,4,25}");
        assertThat(set.stream()).containsExactly(1, 4, 25);
        assertThat(DigitSet.upTo(4)).isEqualTo(DigitSet.of(1, 2, 3, 4));
    }

    @Test
    void operationsReturnNewSets() {
        DigitSet other = DigitSet.of(4, 9);
        assertThat(set.union(other)).containsExactly(1, 4, 9, 25);
        assertThat(set.intersect(other).only()).isEqualTo(4);
        assertThat(set.minus(other)).containsExactly(1, 25);
        assertThat(set.with(2).without(25)).containsExactly(1, 2, 4);
        assertThat(set.size()).isEqualTo(3);
    }

    @Test
    void theZeroOfAnEmptyCellIsNeverInASet() {
        assertThat(set.contains(0)).isFalse();
        assertThat(set.without(0)).isEqualTo(set);
        assertThatIllegalArgumentException().isThrownBy(() -> set.with(0)).withMessageContaining("empty cell");
    }

    @Test
    void onlyNamesTheSetThatItCannotPickFrom() {
        assertThatIllegalStateException().isThrownBy(set::only).withMessageContaining("{1,4,25}");
    }
}
