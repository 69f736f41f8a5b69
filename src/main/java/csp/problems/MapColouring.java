package csp.problems;

import csp.Constraint;
import csp.Problem;
import csp.Variable;
import java.util.List;

/** Colour a map so that no two neighbours are alike. Each region has a variable of its name. */
public final class MapColouring extends Problem<String> {
    private static final List<String> COLOURS = List.of("red", "green", "blue", "yellow", "purple", "orange");

    private final RegionMap map;

    /** The problem with the first so many of red, green, blue, yellow, purple and orange. */
    public MapColouring(RegionMap map, int colours) {
        if (colours < 1 || colours > COLOURS.size()) {
            throw new IllegalArgumentException("A map has 1 to " + COLOURS.size() + " colours, not " + colours + ".");
        }
        this.map = map;
        map.regions().forEach(region -> variable(region, COLOURS.subList(0, colours)));
        for (Variable region : variables()) {
            for (Variable other : variables().subList(region.index() + 1, variables().size())) {
                if (map.touch(region.name(), other.name())) {
                    require(Constraint.notEqual(region, other));
                }
            }
        }
    }

    /** The map that is coloured. */
    public RegionMap map() {
        return map;
    }
}
