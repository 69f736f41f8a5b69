package sudoku.grader.store;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import sudoku.grader.errors.BadInputException;

/**
 * What one run changes in a stored class: who is added, dropped or brought back. It is planned first, so that a
 * mistake in the instructor's input stops the run before anything is changed.
 */
public final class ClassChange {
    private static final int MOST_NAMED = 20;

    private final StoredClass stored;
    private final List<String> uploads;
    private final boolean replacesExample;
    private final ClassIndex before;
    private final ClassIndex after;

    /**
     * Plans the change.
     *
     * @param uploads the ids of the students who have an upload in this run
     * @param example whether the uploads are those of the example class
     * @param drops the ids that {@code --drop} was given
     */
    public ClassChange(StoredClass stored, List<String> uploads, boolean example, List<String> drops,
            Settings given) {
        if (example && stored.index().holdsRealClass()) {
            throw new BadInputException("These results are a real class's, and the example class is never added to"
                    + " one. Choose another folder with --out.");
        }
        this.stored = stored;
        this.uploads = uploads;
        replacesExample = stored.index().example() && !example;
        before = replacesExample ? stored.emptied() : stored.index();
        after = before.with(given).adding(uploads, example).dropping(drops);
        if (after.toGrade().isEmpty()) {
            throw new BadInputException("--drop would leave nobody to grade. To start afresh, use another --out.");
        }
    }

    /** The class as it will be. */
    public ClassIndex after() {
        return after;
    }

    /** Whether a real class takes the place of the example class. */
    public boolean replacesExample() {
        return replacesExample;
    }

    /** Makes the change, and tells the instructor. {@code receive} must take each of the uploads into the class. */
    public void apply(Runnable receive, Consumer<String> news) {
        if (replacesExample) {
            stored.clear();
            news.accept("These results were the example class's. Its students are replaced by yours.");
        }
        receive.run();
        stored.update(after);
        if (!before.everyone().isEmpty()) {
            tell(news, "Added to the class: ", without(after.students(), before.studentsAndDropped()));
            tell(news, "Back in the class, since this download has them: ", without(before.dropped(), after.dropped()));
        }
        if (!uploads.isEmpty()) {
            List<String> kept = without(after.students(), uploads);
            tell(news, "Kept, though not in this download: ", kept.size() <= MOST_NAMED ? kept : List.of(
                    String.join(", ", kept.subList(0, MOST_NAMED)) + " and " + (kept.size() - MOST_NAMED) + " more"));
        }
        tell(news, "Dropped, with any code kept in earlier/: ", without(after.dropped(), before.dropped()));
    }

    private static List<String> without(List<String> ids, List<String> others) {
        Set<String> unwanted = Set.copyOf(others);
        return ids.stream().filter(id -> !unwanted.contains(id)).toList();
    }

    private static void tell(Consumer<String> news, String heading, List<String> ids) {
        if (!ids.isEmpty()) {
            news.accept(heading + String.join(", ", ids) + ".");
        }
    }
}
