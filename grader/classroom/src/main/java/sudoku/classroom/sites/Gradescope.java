package sudoku.classroom.sites;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.classroom.roster.IdFinder;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Student;

/** Gradescope. Its export has {@code submission_NUMBER} folders, beside a file that says whose they are. */
final class Gradescope implements CourseSite {
    private static final String PREFIX = "submission_";
    private static final Pattern FOLDER_NAME = Pattern.compile(PREFIX + "\\d{1,18}");

    @Override
    public String name() {
        return "Gradescope";
    }

    @Override
    public TimeInfo timeInfo() {
        return TimeInfo.GIVES_TIMES;
    }

    @Override
    public boolean runsAutograder() {
        return true;
    }

    @Override
    public boolean recognizes(Item entry) {
        return FOLDER_NAME.matcher(entry.name()).matches();
    }

    @Override
    public boolean isMetadata(Item entry) {
        return entry.name().equals("submission_metadata.yml");
    }

    @Override
    public boolean isDownload(List<Item> entries) {
        return entries.stream().anyMatch(this::isMetadata);
    }

    /** Each member of a group gets the group's folder. */
    @Override
    public List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) throws IOException {
        Item metadataFile = entries.stream().filter(this::isMetadata).findFirst().orElseThrow();
        GradescopeMetadata metadata = GradescopeMetadata.read(metadataFile);
        List<UploadPart> parts = new ArrayList<>();
        for (Item entry : entries) {
            if (recognizes(entry)) {
                parts.addAll(partsOf(entry, metadata));
            }
        }
        return parts;
    }

    /** A student's id is their sid. If they have none, it is made from the submission's number. */
    private static List<UploadPart> partsOf(Item folder, GradescopeMetadata metadata) {
        String number = folder.name().substring(PREFIX.length());
        List<GradescopeMetadata.Submitter> submitters = metadata.submittersOf(folder.name());
        if (submitters.isEmpty()) {
            return List.of(new UploadPart(new Student(number), folder));
        }
        boolean isGroup = submitters.size() > 1;
        String team = isGroup ? "Group " + number : "";
        Optional<Instant> handedIn = metadata.timeOf(folder.name());
        List<UploadPart> parts = new ArrayList<>();
        for (int index = 0; index < submitters.size(); index++) {
            GradescopeMetadata.Submitter submitter = submitters.get(index);
            String madeUpId = isGroup ? number + "-" + (index + 1) : number;
            String id = submitter.sid().isEmpty() ? madeUpId : submitter.sid();
            Student student = new Student(id, submitter.name(), Student.Status.HANDED_IN, team);
            parts.add(new UploadPart(student, folder, Long.parseLong(number), handedIn, List.of()));
        }
        return parts;
    }
}
