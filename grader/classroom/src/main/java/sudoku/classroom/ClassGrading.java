package sudoku.classroom;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.copies.Copies;
import sudoku.classroom.decide.GradedWork;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Members;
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
    private final PaperGrader grader;
    private final RunListener listener;
    private final String round;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final Set<String> madeNow = ConcurrentHashMap.newKeySet();
    private final AtomicInteger gradedAnew = new AtomicInteger();

    ClassGrading(ClassRecord record, PaperGrader grader, RunListener listener) {
        this.record = record;
        this.grader = grader;
        this.listener = listener;
        round = record.settings().get(Settings.Name.ROUND).orElse("");
    }

    /** What each student's code earned, with the flags on it. */
    List<GradedWork> gradeAll(Members members, List<SourceFile> sharedCode) {
        ModelTrial model = grader.modelTrial();
        model.warning().ifPresent(listener::onNews);
        Copies copies = new Copies(sharedCode);
        boolean isReal = record.runs().hasRealClass();
        List<GradedWork> works = Parallel.map(members.students(), student -> {
            StudentRecord known = record.of(student, members);
            Submission submission = known.upload().map(upload -> record.uploads().load(upload).by(student))
                    .orElse(Submission.missing(student));
            copies.add(submission);
            Grade grade = gradeOf(submission);
            if (madeNow.contains(keyOf(submission))) {
                gradedAnew.incrementAndGet();
            }
            StudentResult result = StudentResult.of(submission, grade).flagged(model.flagsOn(grade));
            if (isReal && known.upload().isPresent() && grade.pointsLost() > 0) {
                result = result.flagged(onABetterUploadBefore(known.upload().get(), grade));
            }
            listener.onStudentDone(members.students().size());
            return new GradedWork(known, result);
        });
        if (gradedAnew.get() < works.size()) {
            listener.onNews("Graded " + gradedAnew + "; " + (works.size() - gradedAnew.get()) + " had not changed.");
        }
        Map<String, Flag> copied = copies.flagsOn(members.students());
        return works.stream().map(work -> new GradedWork(work.record(),
                work.result().flagged(Stream.ofNullable(copied.get(work.record().student().id())).toList()))).toList();
    }

    /** Students seldom make their work worse. The wrong file, or the starter, is the likelier cause. */
    private List<Flag> onABetterUploadBefore(StoredUpload upload, Grade grade) {
        for (StoredUpload earlier : record.uploads().countedOf(upload.student().id())) {
            boolean isRival = earlier.hasCode() && !earlier.code().equals(upload.code())
                    && !earlier.origin().entry().hasOtherOwnerThan(upload.origin().entry());
            if (isRival && gradeOf(record.uploads().load(earlier)).score() > grade.score()) {
                return List.of(Flag.Kind.WHICH_UPLOAD.because("it earns less than an upload that it replaced"));
            }
        }
        return List.of();
    }

    /** The same code is run once, so that the members of a team cannot get different grades for it. */
    private Grade gradeOf(Submission submission) {
        String key = keyOf(submission);
        synchronized (locks.computeIfAbsent(key, any -> new Object())) {
            Optional<Grade> saved = record.outcomes().savedGrade(key);
            if (saved.isPresent()) {
                return saved.get();
            }
            Grade grade = run(submission);
            record.outcomes().save(key, grade);
            madeNow.add(key);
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
