package sudoku.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.copies.CopyFinder;
import sudoku.classroom.decide.GradedWork;
import sudoku.classroom.record.ClassMembers;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Settings;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.StudentRecord;
import sudoku.common.Parallel;
import sudoku.common.errors.GraderFault;
import sudoku.grader.ModelTrial;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Submission;

/** Grades everyone's code. Each grade is saved as soon as it is made, so a later run makes only those that it must. */
final class ClassGrading {
    private final ClassRecord record;
    private final SubmissionGrader grader;
    private final RunListener listener;
    /** Part of every saved grade's key. {@code --afresh} changes it, so that no saved grade is found. */
    private final String round;
    private final Map<String, Object> locksByKey = new ConcurrentHashMap<>();
    private final Set<String> keysGradedInThisRun = ConcurrentHashMap.newKeySet();
    private final AtomicInteger studentsGradedInThisRun = new AtomicInteger();

    ClassGrading(ClassRecord record, SubmissionGrader grader, RunListener listener) {
        this.record = record;
        this.grader = grader;
        this.listener = listener;
        round = record.settings().get(Settings.Name.ROUND).orElse("");
    }

    /** What each student's code earned, with the flags on it. */
    List<GradedWork> gradeAll(ClassMembers members, List<SourceFile> sharedCode) {
        ModelTrial model = grader.modelTrial();
        model.warning().ifPresent(listener::onNews);
        CopyFinder copyFinder = new CopyFinder(sharedCode);
        List<GradedWork> works = Parallel.map(members.students(), student -> {
            GradedWork work = gradeStudent(record.of(student, members), model, copyFinder);
            listener.onStudentDone(members.students().size());
            return work;
        });
        int graded = studentsGradedInThisRun.get();
        if (graded < works.size()) {
            listener.onNews("Graded " + graded + "; " + (works.size() - graded) + " had not changed.");
        }
        return withFlags(works, copyFinder.flagsOn(members.students()));
    }

    private GradedWork gradeStudent(StudentRecord student, ModelTrial model, CopyFinder copyFinder) {
        Submission submission = submissionOf(student);
        copyFinder.add(submission);
        Grade grade = gradeOf(submission);
        if (keysGradedInThisRun.contains(keyOf(submission))) {
            studentsGradedInThisRun.incrementAndGet();
        }
        StudentResult result = StudentResult.of(submission, grade).flagged(model.flagsOn(grade));
        boolean lostPoints = student.upload().isPresent() && grade.pointsLost() > 0;
        if (lostPoints && record.runs().hasRealClass() && replacedABetterUpload(student.upload().get(), grade)) {
            Flag flag = Flag.Kind.WHICH_UPLOAD.because("it earns less than an upload that it replaced");
            result = result.flagged(List.of(flag));
        }
        return new GradedWork(student, result);
    }

    private Submission submissionOf(StudentRecord student) {
        if (student.upload().isEmpty()) {
            return Submission.missing(student.student());
        }
        return record.uploads().load(student.upload().get()).by(student.student());
    }

    private static List<GradedWork> withFlags(List<GradedWork> works, Map<String, Flag> flagsById) {
        List<GradedWork> flagged = new ArrayList<>();
        for (GradedWork work : works) {
            Flag flag = flagsById.get(work.record().student().id());
            List<Flag> flags = flag == null ? List.of() : List.of(flag);
            flagged.add(new GradedWork(work.record(), work.result().flagged(flags)));
        }
        return flagged;
    }

    /** Students seldom make their work worse. The wrong file, or the starter, is the likelier cause. */
    private boolean replacedABetterUpload(StoredUpload upload, Grade grade) {
        for (StoredUpload earlier : record.uploads().countedOf(upload.student().id())) {
            boolean hasOtherCode = earlier.hasCode() && !earlier.hasSameCodeAs(upload);
            boolean hasSameOwner = !earlier.reference().hasOtherOwnerThan(upload.reference());
            if (hasOtherCode && hasSameOwner && gradeOf(record.uploads().load(earlier)).score() > grade.score()) {
                return true;
            }
        }
        return false;
    }

    /** The same code is run once, so that the members of a team cannot get different grades for it. */
    private Grade gradeOf(Submission submission) {
        String key = keyOf(submission);
        Object lock = locksByKey.computeIfAbsent(key, newKey -> new Object());
        synchronized (lock) {
            Optional<Grade> saved = record.gradeLog().savedGrade(key);
            if (saved.isPresent()) {
                return saved.get();
            }
            Grade grade = run(submission);
            record.gradeLog().save(key, grade);
            keysGradedInThisRun.add(key);
            return grade;
        }
    }

    private Grade run(Submission submission) {
        try {
            return grader.grade(submission);
        } catch (GraderFault fault) {
            GraderFault named =
                    new GraderFault("While grading " + submission.student().id() + ": " + fault.getMessage());
            named.initCause(fault);
            throw named;
        }
    }

    private String keyOf(Submission submission) {
        return grader.keyOf(submission) + round;
    }
}
