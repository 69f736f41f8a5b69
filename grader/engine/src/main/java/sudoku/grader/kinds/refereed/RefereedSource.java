package sudoku.grader.kinds.refereed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Litter;
import sudoku.common.files.PortablePath;
import sudoku.common.files.YamlValue;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.Problem;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.internal.Seeds;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Target;

/** Where an entry's puzzles come from: its own text, a file or a folder of them, or the referee. */
final class RefereedSource implements PuzzleSource {
    private static final String GIBBERISH = "what is this?\n";
    private static final int LONGEST_PUZZLE = 1_000_000;

    private final String name;
    private final YamlValue entry;
    /** The entry's value for {@code givens}, {@code file} or {@code generate}. */
    private final YamlValue origin;
    private final RefereedKind kind;

    private RefereedSource(String name, YamlValue entry, YamlValue origin, RefereedKind kind) {
        this.name = name;
        this.entry = entry;
        this.origin = origin;
        this.kind = kind;
    }

    /** Reads the entry of this name. */
    static RefereedSource read(String name, YamlValue entry, RefereedKind kind) {
        List<YamlValue> origins = PuzzleSource.originsIn(entry);
        if (origins.size() != 1) {
            throw entry.mistake(name + " needs just one of 'givens', 'file' and 'generate'.");
        }
        return new RefereedSource(name, entry, origins.get(0), kind);
    }

    @Override
    public List<Case> draw(long seed, boolean secret) {
        GuardedReferee referee = GuardedReferee.start(kind.code().get());
        List<String> texts = textsFor(seed, referee);
        if (texts.isEmpty() || texts.size() > MOST_PUZZLES) {
            throw mistake("an entry must have from 1 to 20,000 puzzles.");
        }
        if (texts.stream().anyMatch(text -> text.isBlank() || text.length() > LONGEST_PUZZLE)) {
            throw mistake("a puzzle of " + name + " is blank, or longer than the limit of 1 MB.");
        }
        List<Case> cases = new ArrayList<>();
        for (String text : texts) {
            String puzzle = new RefereedCase(text).text();
            cases.add(new RefereedCase(puzzle, targetsFor(puzzle, referee, cases.isEmpty())));
        }
        // Some student will give such an answer, and it is better for the run to stop before anyone is graded.
        if (referee.judge("gibberish, as a trial of " + name, cases.get(0).text(), GIBBERISH).isSolved()) {
            throw mistake("the referee takes gibberish for a solution of " + name + ".");
        }
        return cases;
    }

    @Override
    public Optional<YamlValue> forPractice() {
        return Optional.empty();
    }

    @Override
    public BadInputException mistake(String cause) {
        return origin.mistake(cause);
    }

    /** The targets of an entry's first puzzle are asked for twice, since all points would vary with them. */
    private List<Target> targetsFor(String puzzle, GuardedReferee referee, boolean isFirst) {
        List<Target> targets = referee.targets(name, puzzle);
        if (!kind.hasCosts()) {
            if (!targets.isEmpty()) {
                throw mistake("the referee gives targets for " + name + ", so the file needs the key 'cost'.");
            }
        } else if (targets.size() < 2) {
            throw mistake("the file has the key 'cost', so the referee's method targets must give a simple method's"
                    + " cost and a good one's. It gives " + targets.size() + " for " + name + ".");
        } else if (isFirst && !GuardedReferee.start(kind.code().get()).targets(name, puzzle).equals(targets)) {
            throw mistake("the referee gave two different lists of targets for " + name + ". They must depend on"
                    + " nothing but the puzzle, so seed any Random.");
        }
        return targets;
    }

    private List<String> textsFor(long seed, GuardedReferee referee) {
        if (entry.find("generate").isPresent()) {
            return generate(referee, seed);
        } else if (entry.find("file").isPresent()) {
            return readFiles();
        }
        return List.of(tidied(origin.text()));
    }

    private List<String> generate(GuardedReferee referee, long seed) {
        AskedOptions options = new AskedOptions();
        int count = origin.wholeNumber("count", 1, 1_000, 1);
        List<String> texts = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            texts.add(referee.generate(Problem.nameOf(name, index, count), options, Seeds.randomFor(seed, index)));
        }
        origin.withKeys(List.copyOf(options.asked));
        String firstAgain = GuardedReferee.start(kind.code().get()).generate(name, options, Seeds.randomFor(seed, 0));
        if (!firstAgain.equals(texts.get(0))) {
            throw mistake("the referee made two different puzzles from one seed. It must take all of its chance from"
                    + " the Random that it is given.");
        }
        return texts;
    }

    private List<String> readFiles() {
        try {
            List<String> texts = new ArrayList<>();
            for (Path file : puzzleFilesAt(origin.file().resolveSibling(origin.text()))) {
                if (Files.size(file) > LONGEST_PUZZLE) {
                    throw mistake(file + " is larger than the limit of 1 MB.");
                }
                texts.add(tidied(kind.decoder().read(file)));
            }
            return texts;
        } catch (IOException e) {
            throw mistake(new BadInputException("cannot read the puzzles", e).getMessage());
        }
    }

    /** A file is one puzzle, and a folder has one in each of its files. */
    private static List<Path> puzzleFilesAt(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> !Litter.includes(file) && !Files.isDirectory(file)).sorted(PortablePath.ORDER)
                    .toList();
        }
    }

    /** Editors leave spaces at the ends of lines, and blank lines at the end, where nobody sees them. */
    private static String tidied(String typed) {
        return typed.stripTrailing().lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
    }

    /** The keys under {@code generate}. It notes which the referee asks for, so that a misspelt one shows. */
    private final class AskedOptions implements PuzzleOptions {
        private final Set<String> asked = new LinkedHashSet<>(List.of("count"));

        @Override
        public int number(String key, int otherwise) {
            asked.add(key);
            return origin.wholeNumber(key, -1_000_000_000, 1_000_000_000, otherwise);
        }

        @Override
        public String text(String key, String otherwise) {
            asked.add(key);
            return origin.find(key).map(YamlValue::text).orElse(otherwise);
        }
    }
}
