package sudoku.grader.store;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.submission.Student;

/**
 * Who is in the class that a folder of results holds, and how it is graded.
 *
 * @param example whether it is the assignment's example class
 * @param students the ids of those who handed something in, and have not been dropped
 * @param dropped the ids of those who were taken out with {@code --drop}
 */
public record ClassIndex(String assignment, boolean example, List<String> students, List<String> dropped,
        Settings settings) {
    public ClassIndex {
        students = students.stream().distinct().sorted().toList();
        dropped = dropped.stream().distinct().sorted().toList();
    }

    static StateFile<ClassIndex> fileIn(Path folder) {
        return new StateFile<>(folder.resolve(".grader/class.json"), ClassIndex.class);
    }

    /** The options that the class in this folder has been given. It writes nothing. */
    public static Settings settingsIn(Path folder) {
        StateFile<ClassIndex> file = fileIn(folder);
        return !file.exists() ? Settings.NONE : file.read().map(ClassIndex::settings).orElse(Settings.NONE);
    }

    /** A class with nobody in it yet. */
    static ClassIndex empty(String assignment) {
        return new ClassIndex(assignment, false, List.of(), List.of(), Settings.NONE);
    }

    /** Whether it has, or has had, real students. */
    public boolean holdsRealClass() {
        return !example && !everyone().isEmpty();
    }

    /** The ids of its students, of those who handed in nothing, and of those who were dropped. */
    public List<String> everyone() {
        return Stream.concat(toGrade().stream(), dropped.stream()).toList();
    }

    /** The ids that get a row in the results, in order. */
    public List<String> toGrade() {
        return Stream.concat(students.stream(), missing().stream().map(Student::id)).sorted().toList();
    }

    /** The students on the roster who have handed in nothing, and have not been dropped. */
    public List<Student> missing() {
        return settings.classList().map(roster -> roster.missingFrom(studentsAndDropped())).orElse(List.of());
    }

    List<String> studentsAndDropped() {
        return Stream.concat(students.stream(), dropped.stream()).toList();
    }

    /** The class with these students in it too, even if they were dropped. */
    ClassIndex adding(List<String> ids, boolean examples) {
        // A dropped member of the roster has the id as it is written there, which may lack its leading zeros.
        Ids added = new Ids(ids.stream().filter(id -> !students.contains(id)).toList());
        return new ClassIndex(assignment, examples, Stream.concat(students.stream(), ids.stream()).toList(),
                dropped.stream().filter(id -> added.find(id).isEmpty()).toList(), settings);
    }

    /** The class without the students whose ids the instructor typed. An id that is nobody's is refused. */
    ClassIndex dropping(List<String> typed) {
        Ids known = new Ids(everyone());
        List<String> ids = typed.stream().map(id -> known.find(id).orElseThrow(() -> new BadInputException(
                "Cannot drop '" + id + "', who is not in this class. Give an id as grades.csv has it."))).toList();
        return new ClassIndex(assignment, example, students.stream().filter(id -> !ids.contains(id)).toList(),
                Stream.concat(dropped.stream(), ids.stream()).toList(), settings);
    }

    /** The class with these settings in place of the remembered ones, as far as they are given. */
    ClassIndex with(Settings given) {
        return new ClassIndex(assignment, example, students, dropped, given.over(settings));
    }
}
