package sudoku.cli.handout;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import sudoku.cells.code.SourceFile;
import sudoku.grader.assignment.Assignment;

/**
 * A solution that makes a typical mistake on purpose. A comment in it may say what a student must be told:
 *
 * <pre>// check shows: Keeps looping when it is stuck</pre>
 *
 * @param path a Java file, or a folder of them
 * @param words the text of each such comment
 */
record WrongSolution(Path path, List<String> words) {
    private static final Pattern CHECK_SHOWS = Pattern.compile("(?i)//\\h*check shows:\\h*(\\S.*)");

    WrongSolution {
        words = List.copyOf(words);
    }

    /** One for each Java file and each subfolder in the assignment's folder of wrong solutions, in order of name. */
    static List<WrongSolution> allOf(Assignment assignment) {
        Path folder = assignment.folder().wrongSolutions();
        Map<Path, List<String>> wordsByPath = new TreeMap<>();
        for (SourceFile source : assignment.folder().javaFilesIn(folder)) {
            Path fileOrSubfolder = folder.resolve(Path.of(source.path()).getName(0));
            wordsByPath.computeIfAbsent(fileOrSubfolder, path -> new ArrayList<>()).addAll(wordsIn(source));
        }
        List<WrongSolution> solutions = new ArrayList<>();
        for (Map.Entry<Path, List<String>> entry : wordsByPath.entrySet()) {
            solutions.add(new WrongSolution(entry.getKey(), entry.getValue()));
        }
        return solutions;
    }

    private static List<String> wordsIn(SourceFile source) {
        return CHECK_SHOWS.matcher(source.text()).results().map(comment -> comment.group(1).strip()).toList();
    }
}
