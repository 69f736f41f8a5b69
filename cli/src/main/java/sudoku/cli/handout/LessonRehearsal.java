package sudoku.cli.handout;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.cells.lesson.LessonCheck;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.TestResult;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Submission;

/** Tries a lesson as the grader will: its answers must pass each check, and the students' copy as it is none. */
public record LessonRehearsal(LessonFile file, Consumer<String> news) {
    /** Whether {@link #record} has vouched for just this code. That spares rehearsing the kit's own each week. */
    public static boolean isRecordedIn(LessonFile file) {
        return file.notebook().json().at("/metadata/course/rehearsed").asText().equals(fingerprintOf(file));
    }

    /** Notes in this copy of its notebook that the lesson has passed. */
    public void record(NotebookFile notebook) {
        notebook.json().withObject("/metadata/course").put("format", LessonFile.FORMAT)
                .put("rehearsed", fingerprintOf(file));
    }

    /**
     * Tries it.
     *
     * @throws BadInputException if it is not fit to be handed out
     */
    public void run(CompilerPool compilers) {
        file.refuseUntaggedChecks();
        Assignment assignment = Assignments.ofLesson(file, TextDecoder.SILENT);
        for (LessonExercise exercise : file.lesson().exercises()) {
            if (exercise.answer().isBlank()) {
                throw refusal(exercise.name() + " has no answer. " + file.adviceOnAnswering(exercise));
            }
        }
        Grader grader = Grader.prepare(ProblemSet.of(assignment, "rehearsal"), compilers);
        LessonCopies copies = new LessonCopies(file);
        List<Grade> grades = Parallel.map(List.of(copies.answered(), copies.forStudents(false)),
                notebook -> grader.rehearse(Submission.of("",
                notebook.sourceFiles(file.path().getFileName().toString()))));
        Grade answered = grades.get(0);
        answered.findings().stream().findFirst().ifPresent(first -> {
            throw refusal("with its answers in place, " + first.mistake().title() + ". " + first.withItsPlace());
        });
        grades.get(1).tests().stream().filter(TestResult::passed).findFirst().ifPresent(test -> {
            throw refusal(test.name().replace(".", " passes its ") + " before a student has written anything. Leave"
                    + " todo() in the exercise, and see that the answer's cell is tagged answer.");
        });
        Stream.concat(answered.flags().stream().map(Flag::toString), answered.repairs().stream())
                .forEach(remark -> news.accept(file.name() + ": " + remark));
        int hidden = (int) file.lesson().checks().stream().filter(LessonCheck::hidden).count();
        news.accept(file.name() + ": the answers pass all " + answered.tests().size() + " checks"
                + (hidden == 0 ? "" : " (" + hidden + " hidden)") + ", and the stubs pass none.");
    }

    private static String fingerprintOf(LessonFile file) {
        return new Fingerprint().add(file.lesson().toString()).toString();
    }

    private BadInputException refusal(String cause) {
        return new BadInputException(file.path() + " is not ready: " + cause);
    }
}
