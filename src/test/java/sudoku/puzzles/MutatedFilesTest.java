package sudoku.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MutatedFilesTest {
    private static final String SEED = "1994";
    private static final List<List<Puzzle>> SETS = Stream.of(4, 9, 9, 9, 16)
            .map(size -> IntStream.range(0, 3).mapToObj(new Generator(size, Order.ANYTHING, 2)::puzzle).toList())
            .toList();

    @Property(seed = SEED, tries = 2500)
    void anyBytesGivePuzzlesOrAMessage(@ForAll Written form, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String text = random.nextInt(10) > 0 ? fileOf(form, SETS.get(random.nextInt(SETS.size())))
                : "<?xml version='1.0'?>\n<opensudoku><game data='" + SETS.get(1).get(0).givens() + "'/></opensudoku>";
        byte[] file = text.getBytes(UTF_8);
        for (int change = random.nextInt(8); change >= 0; change--) {
            byte[] likely = "\n\n ,;\t.0179AG|#-\"".getBytes(UTF_8);
            file[random.nextInt(file.length)] =
                    random.nextBoolean() ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
        }
        assertThat(readOrRefuse(file).orElse(List.of())).allMatch(puzzle -> puzzle.board().size() == puzzle.size());
    }

    @Property(seed = SEED, tries = 2500)
    void aLostOrSpoiltCellIsNeverSkippedOrGuessedAt(@ForAll Written form, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Puzzle> puzzles = SETS.get(random.nextInt(SETS.size()));
        String text = fileOf(form, puzzles);
        int[] cells = IntStream.range(0, text.length()).filter(at -> "123456789.".indexOf(text.charAt(at)) >= 0)
                .toArray();
        int at = cells[random.nextInt(cells.length)];
        // Among numbers and empty fields, a digit less makes another puzzle, and nobody could tell.
        boolean canLose = form.compareTo(Written.NUMBERS) < 0;
        String stray = List.of("?", form == Written.CROSSES ? "-" : "x", "%", "é", "~", "")
                .get(random.nextInt(canLose ? 6 : 5));
        String file = text.substring(0, at) + stray + text.substring(at + 1);
        List<String> original = puzzles.stream().map(Puzzle::givens).toList();
        assertThat(readOrRefuse(file.getBytes(UTF_8)).map(read -> read.stream().map(Puzzle::givens).toList())
                .orElse(original)).as(file).isEqualTo(original);
    }

    private static String fileOf(Written form, List<Puzzle> puzzles) {
        return puzzles.stream().map(form::of).collect(Collectors.joining("\n"));
    }

    private static Optional<List<Puzzle>> readOrRefuse(byte[] file) throws IOException {
        try {
            return Optional.of(Written.read(file));
        } catch (PuzzleFormatException e) {
            assertThat(e.getMessage()).matches("(?s)set.txt, line [1-9]\\d*: .+");
            return Optional.empty();
        }
    }
}
