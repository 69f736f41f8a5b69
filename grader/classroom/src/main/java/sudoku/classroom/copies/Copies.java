package sudoku.classroom.copies;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** Compares a class's submissions, leaving out the code that all were given. Several threads may add to it. */
public final class Copies {
    /** Students who write less than this, about fifteen lines, often write the same by chance. */
    private static final int FEWEST_TOKENS = 120;
    private static final int MOST_NAMED = 5;

    private final Set<CodeShape> given;
    private final Map<String, String> fingerprints = new ConcurrentHashMap<>();

    /** Takes the code that anyone may use: the starter, provided classes, and the lessons with their answers. */
    public Copies(List<SourceFile> given) {
        this.given = given.stream().flatMap(source -> CodeShape.allIn(source).stream()).collect(Collectors.toSet());
    }

    /** Takes a submission in. The order of its methods, and the files that they are in, make no difference. */
    public void add(Submission submission) {
        List<CodeShape> own = submission.sources().stream().flatMap(source -> CodeShape.allIn(source).stream())
                .filter(shape -> !given.contains(shape)).distinct().toList();
        if (own.stream().mapToInt(shape -> shape.tokens().size()).sum() >= FEWEST_TOKENS) {
            Fingerprint fingerprint = new Fingerprint();
            own.stream().map(shape -> String.join(" ", shape.tokens())).sorted().forEach(fingerprint::add);
            fingerprints.put(submission.student().id(), fingerprint.toString());
        }
    }

    /** A flag for each of the students whose code someone outside their team has too, by their id. */
    public Map<String, Flag> flagsOn(List<Student> students) {
        Map<String, List<Student>> alike = students.stream().filter(student -> fingerprints.containsKey(student.id()))
                .collect(Collectors.groupingBy(student -> fingerprints.get(student.id())));
        Map<String, Flag> flags = new HashMap<>();
        for (Student student : students) {
            List<String> others = alike.getOrDefault(fingerprints.get(student.id()), List.of()).stream()
                    .filter(other -> !other.equals(student))
                    .filter(other -> student.team().isEmpty() || !other.team().equals(student.team()))
                    .map(Student::label).toList();
            if (!others.isEmpty()) {
                String more = others.size() > MOST_NAMED ? " and " + (others.size() - MOST_NAMED) + " more" : "";
                flags.put(student.id(), Flag.Kind.SAME_CODE.because("as "
                        + String.join(", ", others.subList(0, Math.min(others.size(), MOST_NAMED))) + more
                        + ", apart from layout, comments and names"));
            }
        }
        return flags;
    }
}
