package sudoku.grader.compile.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.shell.Piece;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Provided;
import sudoku.grader.program.Remark;

/** The pieces of a student's notebook that the grader does not enter, though the kernel would. */
final class LeftOutPieces {
    private final EnteredCode entered;
    private final CompileRequest request;
    /** The exercises whose model answers are to take the place of the student's. */
    private final List<LessonExercise> answered;
    private final List<LessonExercise> answersNotYetEntered;
    private final List<Remark> changedCopies = new ArrayList<>();

    LeftOutPieces(EnteredCode entered, CompileRequest request) {
        this.entered = entered;
        this.request = request;
        answered = request.api().lesson().exercises().stream()
                .filter(exercise -> request.answered().contains(exercise.name())).toList();
        answersNotYetEntered = new ArrayList<>(answered);
    }

    /** Says whether the piece at this offset is left out, and enters any model answer that takes its place. */
    boolean leavesOut(Piece piece, int offset) {
        return replaceWithAnAnswer(piece) || isAStubBelowItsAnswer(piece) || wouldUndoTheStudentsWork(piece.source())
                || noteACopyOfAProvidedClass(piece.source(), offset);
    }

    /** Enters the model answers for which the notebook had no place. */
    void addRemainingAnswers() {
        for (LessonExercise exercise : answersNotYetEntered) {
            entered.addCell(exercise.answer());
        }
    }

    /** A remark on each provided class that the notebook redefines. */
    List<Remark> changedCopies() {
        return changedCopies;
    }

    /** A model answer goes in the piece's own place, since the cells below may compile only with it. */
    private boolean replaceWithAnAnswer(Piece piece) {
        for (LessonExercise exercise : answered) {
            if (piece.declaresAny(Set.of(exercise.name()))) {
                if (answersNotYetEntered.remove(exercise)) {
                    entered.addCell(exercise.answer());
                }
                return true;
            }
        }
        return false;
    }

    private boolean isAStubBelowItsAnswer(Piece piece) {
        boolean isAStub = piece.words().contains("todo")
                && request.api().lesson().exercises().stream().anyMatch(each -> each.stubHas(piece.source()));
        return isAStub && piece.declared().stream().map(Declared::name).allMatch(entered::declares);
    }

    /** Whether it is the starter's class, unchanged, below the student's own of that name. */
    private boolean wouldUndoTheStudentsWork(String source) {
        for (String name : request.starterClasses()) {
            if (source.contains("class " + name + " ") && request.starterHas(source) && entered.declares(name)) {
                return true;
            }
        }
        return false;
    }

    /** Says whether it is such a copy, and notes it if the student has changed it. */
    private boolean noteACopyOfAProvidedClass(String source, int offset) {
        Provided provided = request.api().provided();
        if (!provided.isMentionedIn(source)) {
            return false;
        }
        for (Snippet snippet : entered.shell().jshell().sourceCodeAnalysis().sourceToSnippets(source)) {
            if (snippet instanceof TypeDeclSnippet type && provided.simpleNames().contains(type.name())) {
                int start = JavaText.lengthBeforeCode(source);
                if (!provided.has(source.substring(start))) {
                    changedCopies.add(entered.remarkAt(offset + start, Provided.remarkOnAChangedCopy(type.name())));
                }
                return true;
            }
        }
        return false;
    }
}
