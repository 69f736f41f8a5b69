package sudoku.grader.intake.archives;

import java.util.regex.Pattern;

/** What a file is, going by its name. */
public enum FileKind {
    JAVA("java(\\.txt)?"),
    NOTEBOOK("ipynb(\\.txt|\\.json)?"),
    ZIP("zip"),
    JAR("jar"),
    /** Canvas and browsers number a second {@code lab.tar.gz} as {@code lab.tar-1.gz} or {@code lab.tar (1).gz}. */
    TAR("tar|tgz|tar([- (][^.]*)?\\.gz"),
    /** An archive that the grader cannot open. */
    UNREAD_ARCHIVE("(tar\\.)?(rar|7z|gz|bz2|xz|zst|lz|lz4|lzma|z)|tbz2?|txz|tzst|zipx|lzh|lha|cab|arj|sitx?|dmg|iso"),
    OTHER("[^.]*");

    /** What may be left at the end of a name once its last extension is gone. */
    private static final Pattern INNER_EXTENSION = Pattern.compile("(?i)\\.(java|ipynb|tar)$");

    private final Pattern extension;

    /** Takes a regular expression for what follows the dot. */
    FileKind(String extensions) {
        extension = Pattern.compile("(?i)\\.(" + extensions + ")$");
    }

    /** The kind of the file that has this name. */
    public static FileKind of(String name) {
        for (FileKind kind : values()) {
            if (kind.extension.matcher(name).find()) {
                return kind;
            }
        }
        return OTHER;
    }

    /** The name without its extension: {@code ada} for {@code ada.tar.gz}, and for {@code ada.java.zip}. */
    public static String stemOf(String name) {
        String shortened = of(name).extension.matcher(name).replaceFirst("");
        String stem = INNER_EXTENSION.matcher(shortened).replaceFirst("");
        return stem.isEmpty() ? name : stem;
    }

    /** Whether it is an archive that can be opened. */
    public boolean isReadableArchive() {
        return this == ZIP || this == JAR || this == TAR;
    }
}
