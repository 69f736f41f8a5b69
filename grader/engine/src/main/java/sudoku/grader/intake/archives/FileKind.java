package sudoku.grader.intake.archives;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is, going by its name. */
public enum FileKind {
    JAVA("java(\\.txt)?"),
    NOTEBOOK("ipynb(\\.txt|\\.json)?"),
    ZIP("zip"),
    JAR("jar"),
    /** Canvas and browsers number a second {@code lab.tar.gz} as {@code lab.tar-1.gz} or {@code lab.tar (1).gz}. */
    TAR("tar|tgz|tar([- (][^.]*)?\\.gz"),
    UNREAD_ARCHIVE("(tar\\.)?(rar|7z|gz|bz2|xz|zst|lz|lz4|lzma|z)|tbz2?|txz|tzst|zipx|lzh|lha|cab|arj|sitx?|dmg|iso"),
    OTHER("[^.]*");

    private final Pattern extension;

    FileKind(String extensions) {
        extension = Pattern.compile("(?i)\\.(" + extensions + ")$");
    }

    /** The kind of the file that has this name. */
    public static FileKind of(String name) {
        return Stream.of(values()).filter(kind -> kind.extension.matcher(name).find()).findFirst().orElse(OTHER);
    }

    /** The name without its extension: {@code ada} for {@code ada.tar.gz}, and for {@code ada.java.zip}. */
    public static String stemOf(String name) {
        String stem = of(name).extension.matcher(name).replaceFirst("").replaceFirst("(?i)\\.(java|ipynb|tar)$", "");
        return stem.isEmpty() ? name : stem;
    }

    /** Whether it is an archive that can be opened. */
    public boolean isReadableArchive() {
        return this == ZIP || this == JAR || this == TAR;
    }
}
