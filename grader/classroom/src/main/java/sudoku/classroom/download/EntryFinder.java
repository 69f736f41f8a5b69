package sudoku.classroom.download;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.archives.Archive;
import sudoku.grader.intake.archives.DamagedDownloadException;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.Retry;
import sudoku.grader.intake.archives.TarReader;
import sudoku.grader.intake.archives.UnusableFileException;
import sudoku.grader.intake.archives.ZipReader;
import sudoku.grader.intake.sources.Starter;

/**
 * Finds the entries of a download: the files and folders that each belong to one student. They may be wrapped in
 * folders and archives, or the whole download may be one student's. The archives stay open until this is closed.
 */
final class EntryFinder implements AutoCloseable {
    /** So many solvers side by side are a class, and not the parts of one student's work. */
    private static final int SOLVERS_IN_A_CLASS = 3;
    /** Zipping a folder wraps it in another, so a wrapper is likelier in an archive, and less evidence will do. */
    private static final int SOLVERS_IN_A_ZIPPED_CLASS = 2;

    private final Intake intake;
    private final Path path;
    private final InstructorsFiles instructorsFiles;
    private final IdFinder knownStudents;
    private final List<Archive> archives = new ArrayList<>();
    private final Set<String> passedOver = new TreeSet<>();

    EntryFinder(Intake intake, Path path, InstructorsFiles instructorsFiles, IdFinder knownStudents) {
        this.intake = intake;
        this.path = path;
        this.instructorsFiles = instructorsFiles;
        this.knownStudents = knownStudents;
    }

    /** The entries. A download that has none is refused. */
    List<Item> findEntries() throws IOException {
        if (OldResults.contain(RealPath.of(path))) {
            throw resultsRefused();
        }
        List<Item> entries = entriesOf(DiskItem.at(path));
        if (entries.isEmpty() && passedOver.isEmpty()) {
            throw new BadInputException(path + " is empty. It needs a folder, a .zip, a .java file or a notebook for"
                    + " each student.");
        } else if (entries.isEmpty()) {
            throw new BadInputException(path + " has no submissions, only results or spreadsheets: "
                    + String.join(", ", passedOver) + ".");
        }
        return entries.stream().map(EntryFinder::listed).toList();
    }

    /** The names of what was taken for the instructor's own. */
    List<String> passedOver() {
        return List.copyOf(passedOver);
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

    private List<Item> entriesOf(DiskItem top) throws IOException {
        if (top.isFolder()) {
            return entriesAmong(followingLinks(top.children()), top, SOLVERS_IN_A_CLASS);
        }
        return switch (top.kind()) {
            case JAVA, NOTEBOOK, JAR -> List.of(top);
            case ZIP, TAR -> entriesAmong(openArchive(top).children(), top, SOLVERS_IN_A_ZIPPED_CLASS);
            case UNREAD_ARCHIVE -> throw new BadInputException(
                    path + " is a kind of archive that the grader does not read. Unpack it first.");
            case OTHER -> {
                if (!isNamedAfterAStudent(top)) {
                    throw new BadInputException(path + " is no download, and is not named after a student of the"
                            + " class. Give a folder or a .zip, or name the file after an id in grades.csv.");
                }
                yield List.of(top);
            }
        };
    }

    /** The entries inside the top folder or archive; or the top itself, if it is one student's. */
    private List<Item> entriesAmong(List<Item> children, Item top, int solversNeeded) throws IOException {
        List<Item> inside = unwrap(studentsItemsAmong(children), solversNeeded);
        boolean mayBeOneStudent = isNamedAfterAStudent(top) || inside.stream().anyMatch(this::isProjectFile);
        if (mayBeOneStudent && !isClass(inside, solversNeeded)) {
            return List.of(top);
        }
        return inside;
    }

    private boolean isNamedAfterAStudent(Item item) {
        return Sites.anyRecognizes(item) || knownStudents.has(Intake.studentNamedBy(item).id());
    }

    private boolean isProjectFile(Item item) {
        return item.name().equals("pom.xml") || intake.starter().hasFileCalled(item.name());
    }

    /** Goes into a lone folder or archive that holds the class, as opposed to one that is the only student's. */
    private List<Item> unwrap(List<Item> outer, int solversNeeded) throws IOException {
        if (outer.size() != 1 || Sites.ofDownload(outer).isPresent()) {
            return outer;
        }
        Item wrapper = outer.get(0);
        List<Item> children;
        try {
            children = childrenOf(wrapper);
        } catch (UnusableFileException | DamagedDownloadException reportedWhenTheUploadIsRead) {
            return outer;
        }
        if (OldResults.areAmong(children)) {
            return outer;
        }
        Set<String> passedOverBefore = Set.copyOf(passedOver);
        int neededInside = isArchive(wrapper) ? SOLVERS_IN_A_ZIPPED_CLASS : solversNeeded;
        List<Item> inside = unwrap(studentsItemsAmong(children), neededInside);
        if (isClass(inside, solversNeeded)) {
            return inside;
        }
        // The wrapper is a student's, so nothing in it is the instructor's after all.
        passedOver.retainAll(passedOverBefore);
        return outer;
    }

    private List<Item> childrenOf(Item wrapper) throws IOException {
        if (isArchive(wrapper) && wrapper instanceof DiskItem file) {
            return openArchive(file).children();
        }
        return wrapper.isFolder() ? wrapper.children() : List.of();
    }

    private static boolean isArchive(Item item) {
        return item.kind() == FileKind.ZIP || item.kind() == FileKind.TAR;
    }

    private Item openArchive(DiskItem file) throws IOException {
        Archive archive;
        if (file.kind() == FileKind.ZIP) {
            archive = ZipReader.ofClass(file.path(), intake.decoder());
        } else {
            byte[] bytes = file.read(Archive.MOST_UNPACKED_BYTES);
            archive = TarReader.read(file.name(), TarReader.decompress(file.name(), bytes));
        }
        archives.add(archive);
        return archive.root();
    }

    private boolean isClass(List<Item> entries, int solversNeeded) {
        if (Sites.ofDownload(entries).isPresent()) {
            return true;
        }
        // Looking for a solver reads files, so the search stops as soon as there are enough.
        long solvers = entries.stream().filter(this::holdsACurrentSolver).limit(solversNeeded).count();
        return solvers == solversNeeded;
    }

    private boolean holdsACurrentSolver(Item entry) {
        if (Starter.isBackup(entry.name()) || intake.starter().isOnePartOfTheWork(entry.name())) {
            return false;
        }
        try {
            return intake.seesASolverIn(entry);
        } catch (IOException reportedWhenTheUploadIsRead) {
            return true;
        }
    }

    private List<Item> studentsItemsAmong(List<Item> items) throws IOException {
        if (OldResults.areAmong(items)) {
            throw resultsRefused();
        }
        List<Item> studentsItems = new ArrayList<>();
        for (Item item : items) {
            if (Intake.isNobodys(item)) {
                continue;
            }
            if (instructorsFiles.include(item)) {
                passedOver.add(item.name());
            } else {
                studentsItems.add(item);
            }
        }
        return studentsItems;
    }

    /** A link directly in the class's folder was made by the instructor, and so is safe to follow. */
    private static List<Item> followingLinks(List<Item> items) throws IOException {
        List<Item> followed = new ArrayList<>();
        for (Item item : items) {
            if (item instanceof DiskItem disk && Files.exists(disk.path())) {
                followed.add(DiskItem.at(disk.path()));
            } else {
                followed.add(item);
            }
        }
        return followed;
    }

    private static Item listed(Item entry) {
        if (entry instanceof DiskItem disk) {
            return Retry.reading("the work of " + entry.name(), disk::listed);
        }
        return entry;
    }

    private BadInputException resultsRefused() {
        return new BadInputException(path + " holds the grader's results, not submissions. To grade that class again,"
                + " give the folder of results as --out, and leave SUBMISSIONS out.");
    }
}
