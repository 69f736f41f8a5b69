package sudoku.grader.compile;

import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.Idea;

/**
 * A submission that is ready to run.
 *
 * @param classFiles the bytes of each class, by its binary name
 * @param solver the binary name of the class to run
 * @param counter that of the class that counts solutions; empty if there is none
 * @param claim the ideas in the solver's {@code @Uses}
 * @param rivals other solver classes that had as good a claim to be run
 */
public record Program(Map<String, byte[]> classFiles, String solver, String counter, Set<Idea> claim,
        List<String> rivals) implements Compilation {
    public Program {
        classFiles = Map.copyOf(classFiles);
        claim = Set.copyOf(claim);
        rivals = List.copyOf(rivals);
    }
}
