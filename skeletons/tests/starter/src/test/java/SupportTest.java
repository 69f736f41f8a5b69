import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;

class SupportTest {
    private static final Constraint LESS = (value, other) -> value < other;

    @Test
    void oneOtherValueIsEnough() {
        assertTrue(Arcs.hasSupport(2, Set.of(1, 3), LESS), "2 is less than 3");
    }

    @Test
    void aValueMayHaveNoSupport() {
        assertFalse(Arcs.hasSupport(3, Set.of(1, 3), LESS), "3 is less than neither 1 nor 3");
    }
}
