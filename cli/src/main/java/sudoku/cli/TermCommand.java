package sudoku.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.classroom.term.TermFiles;
import sudoku.classroom.term.TermGrades;
import sudoku.classroom.term.TermPart;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Points;

@Command(name = "term", description = "Joins several folders of results into one gradebook, with weights.",
        sortOptions = false)
final class TermCommand implements Runnable {
    /** A folder and its weight, such as results/search=30 or results/search=12.5%. */
    private static final Pattern WEIGHTED = Pattern.compile("(.+)=(\\d{1,6}(?:\\.\\d+)?)%?");

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RESULTS=WEIGHT", description = "Each folder of results and its weight,"
            + " such as results/search=30, in the order in which they were due. With no weights, all count alike.")
    private List<String> arguments;

    @Option(names = "--out", paramLabel = "DIR", defaultValue = "results/term",
            description = "Where to write. Default: results/term.")
    private Path out;

    @Option(names = "--behind", paramLabel = "PERCENT", defaultValue = "50",
            description = "The total below which a student is falling behind. Default: 50.")
    private double lowestFairTotal;

    @Option(names = "--confirm", description = "Uses a folder's grades even if its assignment has changed since.")
    private boolean confirm;

    @Override
    public void run() {
        Kit.current().requireInstructors();
        if (!(lowestFairTotal >= 0 && lowestFairTotal <= 100)) {
            throw new BadInputException("--behind needs a percentage from 0 to 100.");
        }
        Consumer<String> news = sentence -> spec.commandLine().getErr().println(TerminalText.of(sentence));
        TermGrades term = TermGrades.of(parts(), lowestFairTotal, news);
        TermFiles.write(term, out, news);
        List<String> weights = term.parts().stream()
                .map(part -> part.name() + " " + Points.text(term.shareOf(part)) + "%").toList();
        news.accept("Students: " + term.students().size() + ". Weights: " + String.join(", ", weights) + ".");
        PrintWriter printed = spec.commandLine().getOut();
        printed.println("Falling behind: " + term.fallingBehind().size() + ".");
        term.fallingBehind().forEach(student -> printed.println(TerminalText.of(
                "  " + student.student().label() + " " + String.join("; ", term.warningsOn(student)) + ".")));
        long open = term.students().stream().filter(student -> !student.isFinal()).count();
        if (open > 0) {
            news.accept("Totals that are not final, since a score is held or a mark is to come: " + open + ".");
        }
        news.accept("Wrote the gradebook to " + out + ". Start with " + out.resolve("index.html") + ".");
    }

    private List<TermPart> parts() {
        boolean weighted = arguments.stream().anyMatch(WEIGHTED.asMatchPredicate());
        List<TermPart> parts = new ArrayList<>();
        for (String argument : arguments) {
            Matcher given = WEIGHTED.matcher(argument);
            if (weighted && !given.matches()) {
                throw new BadInputException(argument + " needs a weight as the others have, such as =10 after it.");
            }
            Path folder = Path.of(weighted ? given.group(1) : argument);
            double weight = weighted ? Double.parseDouble(given.group(2)) : 1;
            TermPart part = TermPart.in(folder, weight, confirm);
            if (parts.stream().map(TermPart::name).anyMatch(part.name()::equalsIgnoreCase)) {
                throw new BadInputException("Two of the folders are called " + part.name() + ". Name each once.");
            }
            parts.add(part);
        }
        if (parts.stream().allMatch(part -> part.weight() == 0)) {
            throw new BadInputException("At least one weight must be above 0.");
        }
        return parts;
    }
}
