package sudoku.grader.compile.notebook;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.Snippet;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonCheck;
import sudoku.cells.lesson.LessonExercise;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * What a student's own cells make of a lesson's exercises.
 *
 * @param snippets those that were in force after the last cell, before the grader added any code
 */
record StudentsAnswers(Lesson lesson, EnteredCode entered, List<CellSnippet> snippets) {
    /** Such a variable holds 0 or null, which its check would take for an answer. */
    boolean isAnUnfilledVariable(LessonExercise exercise) {
        return declarationsOf(exercise).stream().anyMatch(each -> each.is(Snippet.Kind.VAR)
                && JavaText.withoutWhitespace(JavaText.code(each.source())).endsWith("=todo();"));
    }

    /** The error in the last cell that was to declare the exercise, unless a later one did declare it. */
    Optional<Rejection> errorInLostVersionOf(LessonExercise exercise) {
        int lastDeclared = declarationsOf(exercise).stream().mapToInt(CellSnippet::offset).max().orElse(-1);
        Optional<Rejection> last = Optional.empty();
        for (StoppedCell stop : entered.stoppedCells()) {
            boolean hasAVersion =
                    stop.seemsToDeclare(exercise.name()) || Declared.namesIn(stop.lost()).contains(exercise.name());
            if (hasAVersion && stop.offset() > lastDeclared) {
                last = Optional.of(stop.error());
            }
        }
        return last;
    }

    /** What to tell the student of a check that fails to compile against their answer, with this error. */
    Remark whyCheckCannotCall(LessonExercise exercise, LessonCheck check, String error) {
        List<CellSnippet> declarations = declarationsOf(exercise);
        if (declarations.isEmpty()) {
            return new Remark("No cell declares " + exercise.name() + ". Is its name as in the lesson?");
        }
        CellSnippet answer = declarations.get(0);
        String advice = "The check cannot call this. Declare it as the lesson does";
        if (answer.is(Snippet.Kind.METHOD)) {
            Optional<String> heading = headingOf(exercise);
            advice += heading.isPresent() ? ": " + heading.get() + "." : ".";
        } else {
            advice += check.hidden() ? "." : ". The compiler says: " + error;
        }
        return entered.remarkAt(answer.start(), advice);
    }

    /** The earlier exercises that have model answers, and that this one's check or answer uses. */
    List<String> earlierExercisesUsedBy(LessonExercise exercise) {
        Set<String> reached = new HashSet<>();
        Set<String> more = JavaText.words(JavaText.code(exercise.check()));
        while (reached.addAll(more)) {
            more = wordsInDeclarationsOf(reached);
        }
        List<LessonExercise> earlier = lesson.exercises().subList(0, lesson.exercises().indexOf(exercise));
        return earlier.stream().filter(each -> reached.contains(each.name()) && !each.answer().isEmpty())
                .map(LessonExercise::name).toList();
    }

    /**
     * The check, with a new name for each helper of the checks whose name the student declares too, or uses without
     * having been given it. Otherwise the helper would replace the student's, or do the student's work.
     */
    String withHelpersRenamed(String check) {
        Set<String> declared = new HashSet<>();
        Set<String> lacked = new HashSet<>();
        for (CellSnippet each : snippets) {
            declared.add(each.name());
            lacked.addAll(entered.shell().namesLackedBy(each.snippet()));
        }
        Set<String> clashing = new HashSet<>();
        for (LessonCheck each : lesson.checks()) {
            for (String helper : Declared.namesIn(each.code())) {
                if (declared.contains(helper) || each.hidden() && lacked.contains(helper)) {
                    clashing.add(helper);
                }
            }
        }
        return JavaText.replaceNames(check, name -> clashing.contains(name) ? name + "$check" : name);
    }

    private Set<String> wordsInDeclarationsOf(Set<String> names) {
        Set<String> words = new HashSet<>();
        for (Snippet declaration : entered.shell().reachedFrom(String.join(";", names))) {
            words.addAll(JavaText.words(JavaText.code(declaration.source())));
        }
        // What fails to compile is not in force, and may have failed for an earlier exercise's sake.
        for (StoppedCell stop : entered.stoppedCells()) {
            if (stop.seemsToDeclareAny(names)) {
                words.addAll(JavaText.words(JavaText.code(stop.lost())));
            }
        }
        return words;
    }

    private List<CellSnippet> declarationsOf(LessonExercise exercise) {
        return snippets.stream().filter(each -> each.name().equals(exercise.name())).toList();
    }

    /** The line of the stub that names its method, without the body. */
    private static Optional<String> headingOf(LessonExercise exercise) {
        for (String line : JavaText.withoutComments(exercise.stub()).lines().toList()) {
            if (line.contains(exercise.name() + "(")) {
                int body = line.indexOf('{');
                return Optional.of((body < 0 ? line : line.substring(0, body)).strip());
            }
        }
        return Optional.empty();
    }
}
