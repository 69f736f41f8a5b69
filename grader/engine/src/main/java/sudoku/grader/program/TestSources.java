package sudoku.grader.program;

import java.io.Serializable;
import java.net.URI;
import java.util.List;
import sudoku.cells.code.SourceFile;

/**
 * What it takes to compile an instructor's tests, and to list them.
 *
 * @param helpers other tests, which these may use
 * @param resources the folders of the files that they may read
 */
public record TestSources(List<SourceFile> starter, List<SourceFile> helpers, List<SourceFile> tests,
        List<URI> resources) implements Serializable {
    public TestSources {
        starter = List.copyOf(starter);
        helpers = List.copyOf(helpers);
        tests = List.copyOf(tests);
        resources = List.copyOf(resources);
    }

    /** What it takes for other tests, which may use these. */
    public TestSources followedBy(List<SourceFile> others) {
        return new TestSources(starter, tests, others, resources);
    }
}
