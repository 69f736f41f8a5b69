import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ReviseTest {
    private static final Constraint LESS = (value, other) -> value < other;

    private final Set<Integer> values = new TreeSet<>(Set.of(1, 2, 3));

    @Test
    void removesWhatHasNoSupport() {
        assertTrue(Arcs.revise(values, Set.of(1, 2), LESS), "2 and 3 had to go");
        assertEquals(Set.of(1), values);
    }

    @Test
    void saysWhenNothingWasRemoved() {
        assertFalse(Arcs.revise(values, Set.of(4), LESS), "every value is less than 4");
    }
}
