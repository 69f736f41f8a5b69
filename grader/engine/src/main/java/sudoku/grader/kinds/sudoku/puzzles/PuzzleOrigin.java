package sudoku.grader.kinds.sudoku.puzzles;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.logic.Technique;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.ReportPuzzles;

/** What gives an entry its puzzles, before any are copied or disguised. */
interface PuzzleOrigin {
    /** The part of the assignment's file that names it, at which a mistake is reported. */
    YamlValue value();

    /** Its puzzles, which are always the same for one seed. */
    List<Puzzle> puzzles(long seed);

    /** The techniques that the puzzles are meant to be solved with. */
    default Set<Technique> techniques() {
        return Technique.ALL;
    }

    /** The origin that an entry names. One that names none is a puzzle of the report. */
    static PuzzleOrigin read(YamlValue entry, TextDecoder decoder) {
        List<YamlValue> origins = PuzzleSource.originsIn(entry);
        if (origins.isEmpty()) {
            return OnePuzzle.ofTheReport(entry.get("name"));
        } else if (origins.size() > 1) {
            throw origins.get(1).mistake("give only one of 'givens', 'file' and 'generate'.");
        } else if (entry.find("generate").isPresent()) {
            return GeneratedPuzzles.read(origins.get(0));
        } else if (entry.find("file").isPresent()) {
            return new FileOfPuzzles(origins.get(0), decoder);
        }
        return OnePuzzle.ofGivens(origins.get(0));
    }

    /** A puzzle that the entry spells out or names. */
    record OnePuzzle(YamlValue value, Puzzle puzzle) implements PuzzleOrigin {
        static OnePuzzle ofTheReport(YamlValue name) {
            Optional<Puzzle> puzzle = ReportPuzzles.named(name.text());
            if (puzzle.isEmpty()) {
                throw name.mistake(name.text() + " needs 'givens', 'file' or 'generate', as it is not one of "
                        + ReportPuzzles.ALL + ".");
            }
            return new OnePuzzle(name, puzzle.get());
        }

        static OnePuzzle ofGivens(YamlValue givens) {
            try {
                return new OnePuzzle(givens, new Puzzle("givens", givens.text()));
            } catch (IllegalArgumentException e) {
                throw givens.mistake(e.getMessage());
            }
        }

        @Override
        public List<Puzzle> puzzles(long seed) {
            return List.of(puzzle);
        }
    }

    /** A file beside the assignment's own. It is not read until its puzzles are wanted. */
    record FileOfPuzzles(YamlValue value, TextDecoder decoder) implements PuzzleOrigin {
        @Override
        public List<Puzzle> puzzles(long seed) {
            try {
                byte[] text = decoder.read(value.file().resolveSibling(value.text())).getBytes(StandardCharsets.UTF_8);
                return new PuzzleReader(new ByteArrayInputStream(text), value.text()).readAll();
            } catch (IOException e) {
                throw value.mistake(new BadInputException("cannot read the puzzles", e).getMessage());
            }
        }
    }
}
