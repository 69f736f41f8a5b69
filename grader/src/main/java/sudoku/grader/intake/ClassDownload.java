package sudoku.grader.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Site.Share;

/** A whole class's work: a folder or a zip, as it was collected or as a course site gave it. */
public final class ClassDownload implements AutoCloseable {
    private final List<Archive> archives = new ArrayList<>();
    private Site site;
    private List<Upload> uploads;

    private ClassDownload() {
    }

    /**
     * Finds whose files are whose. It reads none of them yet.
     *
     * @param notAStudent entries of a folder to pass over, such as the folder that results are written to
     * @param due after which a submission is late, where the download has times but does not say
     */
    public static ClassDownload open(Path path, Predicate<Path> notAStudent, Optional<OffsetDateTime> due) {
        ClassDownload download = new ClassDownload();
        try {
            List<Item> entries = download.unwrapped(download.entriesOf(path, notAStudent), !Files.isDirectory(path));
            download.site = Site.of(entries);
            download.uploads = download.site.share(entries, due).stream()
                    .collect(Collectors.groupingBy(share -> share.student().id(), TreeMap::new, Collectors.toList()))
                    .values().stream().map(ClassDownload::uploadOf).toList();
        } catch (IOException e) {
            download.close();
            throw new BadInputException("Cannot read the submissions", e);
        }
        if (download.uploads.isEmpty()) {
            download.close();
            throw new BadInputException(path + " is empty. It needs a folder, a .zip, a .java file or a notebook for"
                    + " each student.");
        }
        return download;
    }

    /** The layout that it was found to have. */
    public Site site() {
        return site;
    }

    /** One for each student, in order of id. */
    public List<Upload> uploads() {
        return uploads;
    }

    @Override
    public void close() {
        for (Archive archive : archives) {
            try {
                archive.close();
            } catch (IOException e) {
                throw new BadInputException("Cannot close the submissions", e);
            }
        }
    }

    private List<Item> entriesOf(Path path, Predicate<Path> notAStudent) throws IOException {
        Item.OnDisk top = new Item.OnDisk(path);
        if (top.isArchive() && Files.exists(path)) {
            return withoutLitter(opened(path).children());
        }
        if (Files.isRegularFile(path)) {
            throw new NotDirectoryException(path.toString());
        }
        // The instructor made any link at this level, so it is followed.
        return withoutLitter(top.list().stream().filter(notAStudent.negate()).<Item>map(Item.OnDisk::new).toList());
    }

    private Item opened(Path zip) throws IOException {
        archives.add(Archive.onDisk(zip));
        return archives.get(archives.size() - 1).root();
    }

    /** Goes into a lone folder or zip that holds the class, as opposed to one that is the only student. */
    private List<Item> unwrapped(List<Item> entries, boolean zipped) throws IOException {
        if (entries.size() != 1 || Site.of(entries) != Site.PLAIN) {
            return entries;
        }
        Item lone = entries.get(0);
        List<Item> inside;
        try {
            Item wrapper = lone instanceof Item.OnDisk file && file.isArchive() ? opened(file.path()) : lone;
            inside = wrapper.isFolder() ? wrapper.children() : List.of();
        } catch (IOException theOnlyStudentsProblem) {
            return entries;
        }
        inside = unwrapped(withoutLitter(inside), zipped || lone.isArchive());
        // Zipping a folder wraps it, so in a zip two solvers side by side are evidence enough.
        long solvers = inside.stream().filter(ClassDownload::holdsACurrentSolver).limit(3).count();
        return !inside.isEmpty() && Site.of(inside) != Site.PLAIN || solvers >= (zipped ? 2 : 3) ? inside : entries;
    }

    private static boolean holdsACurrentSolver(Item entry) {
        return Unpacker.unpack(List.of(entry)).found().stream().anyMatch(Found::declaresSolver)
                && !Found.of(new SourceFile(entry.name(), ""), 0).isBackup();
    }

    private static List<Item> withoutLitter(List<Item> entries) {
        return entries.stream().filter(entry -> !entry.isLitter() && !entry.name().matches("(?i)readme(\\.md|\\.txt)?"))
                .toList();
    }

    private static Upload uploadOf(List<Share> shares) {
        Student student = shares.stream().map(Share::student)
                .filter(each -> each.status() == Student.Status.LATE).findFirst().orElse(shares.get(0).student());
        return new Upload(student, shares.stream().map(Share::item).toList());
    }
}
