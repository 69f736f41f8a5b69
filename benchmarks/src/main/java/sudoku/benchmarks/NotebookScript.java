package sudoku.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.Solver;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.jvm.CodeLocation;

/**
 * What an instructor would script for notebooks: for each student, {@code jshell} on the cells that declare classes,
 * and then on the puzzles.
 */
record NotebookScript(MadeUpClass made, ProblemSet problemSet) {
    private static final Pattern SOLVER = Pattern.compile("class (\\w+) implements Solver");

    void grade(Path student) throws IOException, InterruptedException {
        Path file = NotebookFolder.list(student).get(0);
        SourceFile notebook = NotebookFile.read(file).code(file.toString()).orElseThrow();
        String classes = notebook.cells().stream().map(cell -> notebook.text().substring(cell.start(), cell.end()))
                .filter(cell -> cell.contains("class ")).collect(Collectors.joining("\n"));
        String solver = SOLVER.matcher(classes).results().reduce((earlier, later) -> later).orElseThrow().group(1);
        String puzzles = problemSet.problems().stream().map(problem -> '"' + problem.puzzle().text() + '"')
                .collect(Collectors.joining(", "));
        Path script = Files.writeString(Files.createTempFile(made.folder(), "cells", ".jsh"), """
                import java.util.*;
                import sudoku.*;
                %s
                for (String puzzle : List.of(%s)) {
                    Board board = Board.parse(puzzle);
                    new %s().solve(board);
                    System.out.println("solved: " + board.isSolved());
                }
                /exit
                """.formatted(classes, puzzles, solver));
        // In its own JVM, and not a second one, which is the quicker of its two ways.
        PlainScript.call("jshell", List.of("--execution", "local", "-J-cp", "-J" + CodeLocation.of(Solver.class),
                "--class-path", CodeLocation.of(Solver.class).toString(), script.toString()), "solved: true");
    }
}
