import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RandomReviseTest {
    /** The grader makes this seed from the class's secret, so each class has other cases. */
    private final Random random = new Random(Long.getLong("course.seed", 0));

    @Test
    void keepsJustTheValuesThatAreInBothDomains() {
        for (int trial = 0; trial < 20; trial++) {
            Set<Integer> values = randomDomain();
            Set<Integer> others = randomDomain();
            Set<Integer> expected = new TreeSet<>(values);
            expected.retainAll(others);

            Arcs.revise(values, others, (value, other) -> value == other);

            assertEquals(expected, values);
        }
    }

    private Set<Integer> randomDomain() {
        return random.ints(5, 1, 10).boxed().collect(Collectors.toCollection(TreeSet::new));
    }
}
