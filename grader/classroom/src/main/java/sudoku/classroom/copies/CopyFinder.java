package sudoku.classroom.copies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** Compares a class's submissions, leaving out the code that all were given. Several threads may add to it. */
public final class CopyFinder {
    /** Students who write less than this, about fifteen lines, often write the same by chance. */
    private static final int FEWEST_TOKENS = 120;
    private static final int MOST_NAMED = 5;

    private final Set<CodeShape> given;
    /** The fingerprint of each student's own code, by their id, if they wrote enough to compare. */
    private final Map<String, String> fingerprints = new ConcurrentHashMap<>();

    /** Takes the code that anyone may use: the starter, provided classes, and the lessons with their answers. */
    public CopyFinder(List<SourceFile> given) {
        this.given = shapesIn(given);
    }

    /** Takes a submission in. The order of its methods, and the files that they are in, make no difference. */
    public void add(Submission submission) {
        Set<CodeShape> own = shapesIn(submission.sources());
        own.removeAll(given);
        int tokens = own.stream().mapToInt(shape -> shape.tokens().size()).sum();
        if (tokens < FEWEST_TOKENS) {
            return;
        }
        List<String> texts = own.stream().map(shape -> String.join(" ", shape.tokens())).sorted().toList();
        Fingerprint fingerprint = new Fingerprint();
        for (String text : texts) {
            fingerprint.add(text);
        }
        fingerprints.put(submission.student().id(), fingerprint.toString());
    }

    /** A flag for each of the students whose code someone outside their team has too, by their id. */
    public Map<String, Flag> flagsOn(List<Student> students) {
        Map<String, List<Student>> byFingerprint = new HashMap<>();
        for (Student student : students) {
            String fingerprint = fingerprints.get(student.id());
            if (fingerprint != null) {
                byFingerprint.computeIfAbsent(fingerprint, key -> new ArrayList<>()).add(student);
            }
        }
        Map<String, Flag> flags = new HashMap<>();
        for (List<Student> alike : byFingerprint.values()) {
            for (Student student : alike) {
                List<Student> others = alike.stream().filter(other -> !mayShareCode(student, other)).toList();
                if (!others.isEmpty()) {
                    flags.put(student.id(), sameCodeAs(others));
                }
            }
        }
        return flags;
    }

    private static boolean mayShareCode(Student one, Student other) {
        boolean areTeamMates = !one.team().isEmpty() && one.team().equals(other.team());
        return one.equals(other) || areTeamMates;
    }

    private static Flag sameCodeAs(List<Student> others) {
        List<String> named = others.stream().limit(MOST_NAMED).map(Student::label).toList();
        String more = others.size() > MOST_NAMED ? " and " + (others.size() - MOST_NAMED) + " more" : "";
        return Flag.Kind.SAME_CODE.because("as " + String.join(", ", named) + more
                + ", apart from layout, comments and names");
    }

    private static Set<CodeShape> shapesIn(List<SourceFile> sources) {
        Set<CodeShape> shapes = new HashSet<>();
        for (SourceFile source : sources) {
            shapes.addAll(CodeShape.allIn(source));
        }
        return shapes;
    }
}
