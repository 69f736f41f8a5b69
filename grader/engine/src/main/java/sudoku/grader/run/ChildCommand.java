package sudoku.grader.run;

import java.nio.file.Path;
import java.util.List;

/** What starts a child, and the folder that it starts in. */
record ChildCommand(List<String> words, Path folder) { }
