package sudoku.cli.handout;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.PortablePath;
import sudoku.common.files.WholeFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentCopy;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.Fingerprint;

/**
 * Remembers the assignments that have passed a {@link Rehearsal}, each by a fingerprint of its files. The kit's own
 * are listed in a file that comes with it, and a test keeps that list true. An instructor's are noted in the cache.
 */
public record PastRehearsals(Kit kit) {
    /** The list, in the folder of the kit's assignments. */
    static final String LIST = "rehearsed.txt";

    /**
     * Rehearses the assignment, and remembers that it passed.
     *
     * @throws BadInputException if it is not fit to be handed out
     */
    public void rehearse(Assignment assignment, CompilerPool compilers, Consumer<String> news) throws IOException {
        String fingerprint = fingerprintOf(assignment);
        List<String> told = new ArrayList<>();
        new Rehearsal(assignment, news.andThen(told::add)).run(compilers);
        WholeFile.write(noteOf(fingerprint), draft -> Files.write(draft, told));
    }

    /** Rehearses it unless it has passed just as it is. In that case, whatever was said of it then is said again. */
    void rehearseIfChanged(Assignment assignment, CompilerPool compilers, Consumer<String> news) throws IOException {
        String fingerprint = fingerprintOf(assignment);
        if (isListed(fingerprint)) {
            return;
        }
        Path note = noteOf(fingerprint);
        if (Files.exists(note)) {
            for (String line : Files.readAllLines(note)) {
                news.accept(line);
            }
        } else {
            rehearse(assignment, compilers, news);
        }
    }

    /** It covers the assignment's name, its encoding, every file in its folder, and those that it names elsewhere. */
    static String fingerprintOf(Assignment assignment) throws IOException {
        Fingerprint fingerprint = new Fingerprint().add(assignment.name());
        fingerprint.add(assignment.decoder().override().map(Charset::name).orElse("guessed"));
        for (Map.Entry<String, Path> file : filesOf(assignment).entrySet()) {
            byte[] bytes = Files.readAllBytes(file.getValue());
            fingerprint.add(file.getKey() + " " + bytes.length).add(bytes);
        }
        return fingerprint.toString();
    }

    private static SortedMap<String, Path> filesOf(Assignment assignment) throws IOException {
        SortedMap<String, Path> byName = new TreeMap<>();
        addFilesAt(assignment.folder().path(), "", byName);
        for (AssignmentCopy.Attachment attachment : AssignmentCopy.whole(assignment).attachments()) {
            addFilesAt(attachment.source(), "attached " + attachment.name(), byName);
        }
        return byName;
    }

    /** The place is a file or a folder. */
    private static void addFilesAt(Path place, String prefix, Map<String, Path> byName) throws IOException {
        try (Stream<Path> files = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byName.put(prefix + PortablePath.from(place, file), file);
            }
        }
    }

    private boolean isListed(String fingerprint) throws IOException {
        Path list = kit.assignments().resolve(LIST);
        return Files.exists(list) && Files.readString(list).contains(fingerprint);
    }

    /** Another build of the kit or another Java may judge otherwise, so each has its own notes. */
    private static Path noteOf(String fingerprint) {
        String name = new Fingerprint().add(Fingerprint.ofKit()).add(fingerprint) + ".txt";
        return Cache.root().resolve("rehearsals").resolve(name);
    }
}
