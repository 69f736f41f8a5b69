package csp;

import java.util.ArrayList;
import java.util.List;

/** One variable's part of the constraint graph. Each list is made when it is first asked for, as it may be long. */
final class Links<V> {
    private final Variable variable;
    private final List<List<Arc<V>>> arcsOfEachConstraint = new ArrayList<>();
    private List<Constraint<V>> constraints;
    private List<Arc<V>> arcsInto;
    private List<Variable> neighbours;

    Links(Variable variable) {
        this.variable = variable;
    }

    void add(List<Arc<V>> arcsOfAConstraint) {
        arcsOfEachConstraint.add(arcsOfAConstraint);
        constraints = null;
        arcsInto = null;
        neighbours = null;
    }

    List<Constraint<V>> constraints() {
        if (constraints == null) {
            constraints = arcsOfEachConstraint.stream().map(arcs -> arcs.get(0).constraint()).toList();
        }
        return constraints;
    }

    List<Arc<V>> arcsInto() {
        if (arcsInto == null) {
            arcsInto = arcsOfEachConstraint.stream().flatMap(List::stream).filter(arc -> arc.variable() != variable)
                    .toList();
        }
        return arcsInto;
    }

    List<Variable> neighbours() {
        if (neighbours == null) {
            neighbours = arcsInto().stream().map(Arc::variable).distinct().toList();
        }
        return neighbours;
    }
}
