package sudoku.classroom.sites;

import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import sudoku.classroom.roster.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Student;

/** Gradescope. Its export has {@code submission_NUMBER} folders, beside a file that says whose they are. */
final class Gradescope implements CourseSite {
    private static final String PREFIX = "submission_";

    @Override
    public String name() {
        return "Gradescope";
    }

    @Override
    public Clock clock() {
        return Clock.GIVES_TIMES;
    }

    @Override
    public boolean runsTheAutograder() {
        return true;
    }

    @Override
    public boolean names(Item entry) {
        return entry.name().matches(PREFIX + "\\d{1,18}");
    }

    @Override
    public boolean isPaperwork(Item entry) {
        return entry.name().equals("submission_metadata.yml");
    }

    @Override
    public boolean fits(List<Item> entries) {
        return entries.stream().anyMatch(this::isPaperwork);
    }

    /** Each member of a group gets the group's folder. A student is their sid, or else the submission's number. */
    @Override
    public List<Share> share(List<Item> entries, Ids known) throws IOException {
        Node root = GradescopeMetadata.read(entries.stream().filter(this::isPaperwork).findFirst().orElseThrow());
        List<Share> shares = new ArrayList<>();
        for (Item entry : entries.stream().filter(this::names).toList()) {
            Optional<Node> record = find(root, entry.name());
            List<Node> submitters = record.flatMap(found -> find(found, ":submitters")).stream()
                    .flatMap(list -> list instanceof SequenceNode all ? all.getValue().stream() : Stream.of()).toList();
            String number = entry.name().substring(PREFIX.length());
            Optional<Instant> handedIn = record.flatMap(found -> timeOf(textOf(found, ":created_at")))
                    .map(OffsetDateTime::toInstant);
            for (Node submitter : submitters) {
                String sid = textOf(submitter, ":sid");
                boolean alone = submitters.size() == 1;
                String id = alone ? number : number + "-" + (submitters.indexOf(submitter) + 1);
                Student student = new Student(sid.isEmpty() ? id : sid, textOf(submitter, ":name"),
                        Student.Status.HANDED_IN, alone ? "" : "Group " + number);
                shares.add(new Share(student, entry, Long.parseLong(number), handedIn, List.of()));
            }
            if (submitters.isEmpty()) {
                shares.add(new Share(new Student(number), entry));
            }
        }
        return shares;
    }

    private static Optional<Node> find(Node parent, String key) {
        return !(parent instanceof MappingNode mapping) ? Optional.empty() : mapping.getValue().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key))
                .map(NodeTuple::getValueNode).findFirst();
    }

    private static String textOf(Node parent, String key) {
        return find(parent, key).map(value -> value instanceof ScalarNode text ? text.getValue().strip() : "")
                .filter(text -> !text.matches("~|null")).orElse("");
    }

    /** Ruby writes 2026-12-01 23:10:05.123456000 -08:00, or the same with Z. */
    private static Optional<OffsetDateTime> timeOf(String text) {
        try {
            return Optional.of(OffsetDateTime.parse(text.replaceFirst(" ", "T").replace(" ", "").replace("UTC", "Z")));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
