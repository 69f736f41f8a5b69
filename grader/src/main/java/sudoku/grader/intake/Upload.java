package sudoku.grader.intake;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one student handed in, not yet read. A class's uploads are read one at a time, so any number fit in memory. */
public final class Upload {
    private static final int MOST_REPAIRS = 30;

    private final Student student;
    private final List<Item> items;

    Upload(Student student, List<Item> items) {
        this.student = student;
        this.items = List.copyOf(items);
    }

    /** That of someone who is on the roster and handed in nothing. */
    public static Upload missing(String id, String name) {
        return new Upload(new Student(id, name, Student.Status.MISSING), List.of());
    }

    /** Whose it is. */
    public Student student() {
        return student;
    }

    /** The same files, with more known of whose they are. */
    public Upload of(Student sameStudent) {
        return new Upload(sameStudent, items);
    }

    /** Reads and mends it. If it is of no use, the submission says why. */
    public Submission open(Starter starter) {
        Unpacker.Contents contents = Unpacker.unpack(items);
        if (contents.pastLimit().isPresent()) {
            return Submission.unusable(student, contents.pastLimit().get());
        }
        Sifter sifter = new Sifter(contents.found(), starter);
        List<String> unreadable = contents.unreadable().stream().limit(3).map(why -> why + ".").toList();
        if (sifter.sources().isEmpty()) {
            return Submission.unusable(student, unreadable.isEmpty() ? nothingAmong(contents.others())
                    : String.join(" ", unreadable));
        }
        List<String> repairs = Stream.of(unreadable, contents.repairs(), sifter.repairs()).flatMap(List::stream)
                .limit(MOST_REPAIRS).toList();
        // The file that could not be read may be the one that was meant.
        List<String> doubts = Stream.concat(sifter.doubts().stream(),
                contents.unreadable().stream().limit(1).map(why -> "not read: " + why)).toList();
        return new Submission(student, sifter.sources(), repairs, doubts, Optional.empty());
    }

    private static String nothingAmong(List<String> others) {
        return others.isEmpty() ? "Nothing was handed in." : "No .java file, notebook or .zip was handed"
                + " in, only " + others.stream().limit(4).collect(Collectors.joining(", "))
                + (others.size() > 4 ? " and more." : ".");
    }
}
