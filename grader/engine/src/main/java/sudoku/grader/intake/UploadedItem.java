package sudoku.grader.intake;

import sudoku.grader.intake.archives.Item;

/**
 * A file or a folder that a student handed in.
 *
 * @param serial the course site's number for it, which grows with time; 0 if there is none
 */
public record UploadedItem(Item item, long serial) {
    /** An item that did not come through a course site. */
    static UploadedItem unnumbered(Item item) {
        return new UploadedItem(item, 0);
    }
}
