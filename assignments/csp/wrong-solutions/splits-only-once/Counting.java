import csp.State;
import csp.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

// check shows: share just their first variable
/** Looks for independent parts only at the start. */
public final class Counting {
    private Counting() {
    }

    /** The number of the problem's solutions. */
    public static <V> BigInteger count(State<V> state) {
        return countInParts(state, state.unassigned());
    }

    private static <V> BigInteger countInParts(State<V> state, List<Variable> variables) {
        BigInteger product = BigInteger.ONE;
        List<Variable> left = new ArrayList<>(variables);
        while (!left.isEmpty()) {
            product = product.multiply(countConnected(state, takePart(state, left)));
        }
        return product;
    }

    private static <V> BigInteger countConnected(State<V> state, List<Variable> part) {
        if (part.isEmpty()) {
            return BigInteger.ONE;
        }
        Variable variable = part.get(0);
        BigInteger sum = BigInteger.ZERO;
        for (V value : state.domain(variable)) {
            if (state.isConsistent(variable, value)) {
                state.assign(variable, value);
                sum = sum.add(countConnected(state, part.subList(1, part.size())));
                state.unassign(variable);
            }
        }
        return sum;
    }

    /** Takes the first variable out of the list, with all that are connected to it. */
    private static List<Variable> takePart(State<?> state, List<Variable> left) {
        List<Variable> part = new ArrayList<>(List.of(left.remove(0)));
        for (int index = 0; index < part.size(); index++) {
            state.problem().neighbours(part.get(index)).stream().filter(left::remove).forEach(part::add);
        }
        return part;
    }
}
