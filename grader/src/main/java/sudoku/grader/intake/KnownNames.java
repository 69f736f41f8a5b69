package sudoku.grader.intake;

import java.util.List;
import java.util.Set;

/**
 * The names by which one student's late folder or archive is told from a class's.
 *
 * @param students the ids of those who are in the class already
 * @param starterFiles the names of the starter's Java files and notebooks
 */
public record KnownNames(Set<String> students, Set<String> starterFiles) {
    /** For a class of which nothing is known. */
    public static final KnownNames NONE = new KnownNames(Set.of(), Set.of());

    /** Whether it is named after a student, or has a project or a file of the starter's directly in it. */
    boolean suggestOneStudent(Item top, List<Item> inside) {
        return Site.names(top) || students.contains(Site.plainShareOf(top).student().id())
                || inside.stream().map(Item::name)
                        .anyMatch(name -> name.equals("pom.xml") || starterFiles.contains(name));
    }
}
