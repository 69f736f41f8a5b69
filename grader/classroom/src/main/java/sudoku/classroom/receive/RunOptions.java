package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.common.files.TextDecoder;

/**
 * What the instructor asked of one run.
 *
 * @param submissions the download or the late file to add
 * @param assignment its name or its place, as it was typed
 * @param drops the ids of the students to take out of the class
 * @param accepts the ids of the students whose held scores are to stand
 */
public record RunOptions(Optional<Path> submissions, Optional<String> assignment, Optional<Path> out, SiteOptions site,
        List<String> drops, List<String> accepts, Set<Switch> switches, TextDecoder decoder) {
    /** The options that take no value. */
    public enum Switch { CONFIRM, UNDO, AFRESH }

    /** Whether this option was given. */
    public boolean has(Switch option) {
        return switches.contains(option);
    }

    /** Whether it brings anything to the class, or takes anything from it. */
    public boolean changesTheClass() {
        return submissions.isPresent() || !drops.isEmpty() || !accepts.isEmpty() || site.hasAnyForTheClass();
    }
}
