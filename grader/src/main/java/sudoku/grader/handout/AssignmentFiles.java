package sudoku.grader.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Intake;
import sudoku.internal.SavedText;

/** Which files of an assignment go where. Each is picked by name, so whatever else lies in the folder stays behind. */
public final class AssignmentFiles {
    private static final String HAND_OUT = "README.md";
    private static final Pattern LINK = Pattern.compile("(?:]\\(<?|src=[\"'])([^\\s<>\"')#]+)");

    private AssignmentFiles() {
    }

    /** What a student needs to read, start and check it. */
    static Bundle forStudents(Assignment assignment) throws IOException {
        refuseASolvedStarter(assignment);
        Bundle bundle = withStarter(assignment, AssignmentCopy.forStudents(assignment));
        for (String name : handOutOf(assignment)) {
            bundle.add(name, assignment.folder().resolve(name));
        }
        return bundle;
    }

    /** What it takes to grade it in full. */
    public static Bundle forGrading(Assignment assignment) throws IOException {
        return withStarter(assignment, AssignmentCopy.whole(assignment))
                .addIfPresent(assignment.hiddenTests().getFileName().toString(), assignment.hiddenTests());
    }

    /** The hand-out, if there is one, and the files of the folder that it links to and that are no secret. */
    public static List<String> handOutOf(Assignment assignment) throws IOException {
        Path folder = assignment.folder().toRealPath();
        if (Files.notExists(folder.resolve(HAND_OUT))) {
            return List.of();
        }
        List<Path> secrets = new ArrayList<>();
        for (Path secret : AssignmentCopy.secretsOf(assignment)) {
            secrets.add(Files.exists(secret) ? secret.toRealPath() : secret);
        }
        Set<String> names = new LinkedHashSet<>(List.of(HAND_OUT));
        Matcher link = LINK.matcher(SavedText.decode(Files.readAllBytes(folder.resolve(HAND_OUT))));
        while (link.find()) {
            Path file = folder.resolve(link.group(1).replace("%20", " ")).normalize();
            if (file.startsWith(folder) && Files.isRegularFile(file)
                    && secrets.stream().noneMatch(file.toRealPath()::startsWith)) {
                names.add(folder.relativize(file).toString());
            }
        }
        return List.copyOf(names);
    }

    private static Bundle withStarter(Assignment assignment, AssignmentCopy copy) throws IOException {
        Bundle bundle = new Bundle().add(AssignmentFile.NAME, copy.yaml())
                .addIfPresent(assignment.starter().getFileName().toString(), assignment.starter());
        for (AssignmentCopy.Attachment attachment : copy.attachments()) {
            bundle.add(attachment.name(), attachment.source());
        }
        return bundle;
    }

    /** The starter is a handy project to write the model solution in, and it is easily left there. */
    private static void refuseASolvedStarter(Assignment assignment) {
        List<String> solution = textsIn(assignment.solution());
        if (!solution.isEmpty() && textsIn(assignment.starter()).containsAll(solution)) {
            throw new BadInputException(assignment.starter() + " holds the model solution. Take it out first.");
        }
    }

    private static List<String> textsIn(Path folder) {
        return Intake.javaFilesIn(folder).stream().map(source -> source.text().replaceAll("\\s+", "")).toList();
    }
}
