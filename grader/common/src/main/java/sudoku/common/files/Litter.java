package sudoku.common.files;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What editors and build tools leave in an instructor's folders. It is neither read nor handed out. */
public final class Litter {
    private static final String HIDDEN = "\\..*";
    private static final String BUILT = "target|.*\\.class";
    private static final String BACKUP = ".*\\.(bak|old|orig)|.*~";
    private static final String THUMBNAILS = "Thumbs\\.db";
    private static final Pattern NAMES = Pattern.compile(String.join("|", HIDDEN, BUILT, BACKUP, THUMBNAILS));

    private Litter() {
    }

    /** Whether the file or folder is a hidden one, a backup or a build's output. */
    public static boolean includes(Path path) {
        return NAMES.matcher(String.valueOf(path.getFileName())).matches();
    }
}
