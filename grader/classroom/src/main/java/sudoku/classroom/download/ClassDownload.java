package sudoku.classroom.download;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Share;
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

/** A class's work, or some of it: a folder or an archive as it was collected or downloaded, or one student's file. */
public final class ClassDownload implements AutoCloseable {
    private final List<Archive> archives = new ArrayList<>();
    private final Set<String> passedOver = new TreeSet<>();
    private final Path path;
    private final InstructorsFiles instructorsFiles;
    private final Intake intake;
    private final Set<String> knownStudents;
    private List<Item> entries;
    private Optional<CourseSite> site;
    private List<Upload> uploads;

    private ClassDownload(Intake intake, Path path, List<Path> instructorsPaths, Set<String> knownStudents) {
        this.intake = intake;
        this.knownStudents = knownStudents;
        this.path = path;
        instructorsFiles = new InstructorsFiles(instructorsPaths);
    }

    /**
     * Finds whose files are whose. It keeps none of them in memory.
     *
     * @param instructorsPaths what may lie among the submissions and is no student's, such as the folder for results
     * @param knownStudents the ids of those who are in the class already
     */
    public static ClassDownload open(Intake intake, Path path, List<Path> instructorsPaths,
            Set<String> knownStudents) {
        ClassDownload download = new ClassDownload(intake, path, instructorsPaths, knownStudents);
        try {
            download.findUploads();
            return download;
        } catch (IOException e) {
            download.close();
            throw new BadInputException("Cannot read the submissions", e);
        } catch (RuntimeException e) {
            download.close();
            throw e;
        }
    }

    /** The course site that it comes from, if any. */
    public Optional<CourseSite> site() {
        return site;
    }

    /** One for each student, in order of id. */
    public List<Upload> uploads() {
        return uploads;
    }

    /** The names of the entries that were taken for the instructor's own, such as old results. */
    public List<String> passedOver() {
        return List.copyOf(passedOver);
    }

    /** The name of the student's folder that this path lies in, if it lies in one. */
    public Optional<String> studentFolderAround(Path other) {
        Path real = RealPath.of(other);
        return entries.stream()
                .filter(entry -> entry instanceof DiskItem disk && real.startsWith(RealPath.of(disk.path())))
                .map(Item::name).findFirst();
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

    private void findUploads() throws IOException {
        if (OldResults.contain(RealPath.of(path))) {
            throw resultsRefused();
        }
        entries = entriesOf(DiskItem.at(path)).stream().map(ClassDownload::listed).toList();
        if (entries.isEmpty()) {
            throw passedOver.isEmpty() ? new BadInputException(path + " is empty. It needs a folder, a .zip, a .java"
                    + " file or a notebook for each student.") : new BadInputException(path + " has no submissions,"
                    + " only results or spreadsheets: " + String.join(", ", passedOver) + ".");
        }
        site = Sites.ofDownload(entries);
        uploads = uploadsAmongTheEntries();
    }

    /** An entry whose name is not the site's is named after a student, so that none is lost. */
    private List<Upload> uploadsAmongTheEntries() throws IOException {
        List<Item> ofTheSite = new ArrayList<>();
        List<Share> addedByHand = new ArrayList<>();
        for (Item entry : entries) {
            if (site.isPresent() && (site.get().names(entry) || site.get().isPaperwork(entry))) {
                ofTheSite.add(entry);
            } else {
                addedByHand.add(new Share(Intake.studentNamedBy(entry), entry));
            }
        }
        List<Share> shares = new ArrayList<>();
        if (site.isPresent()) {
            shares.addAll(site.get().share(ofTheSite, new Ids(knownStudents)));
        }
        shares.addAll(addedByHand);
        Set<String> mailed = addedByHand.stream().filter(share -> mayHoldCode(share.item()))
                .map(share -> share.student().id()).collect(Collectors.toSet());
        Map<String, List<Share>> byStudent = shares.stream()
                .collect(Collectors.groupingBy(share -> share.student().id(), TreeMap::new, Collectors.toList()));
        List<Upload> found = new ArrayList<>();
        byStudent.forEach((id, own) -> {
            // The site cannot vouch for the time of code that the instructor has put in among its own.
            boolean isTheSites = !mailed.contains(id) && !addedByHand.contains(own.get(0));
            found.add(Upload.of(isTheSites ? site : Optional.empty(), own));
        });
        return found;
    }

    private static boolean mayHoldCode(Item item) {
        return item.isFolder() || item.kind() != FileKind.OTHER;
    }

    private List<Item> entriesOf(DiskItem top) throws IOException {
        if (top.isFolder()) {
            return studentsIn(top, unwrapped(studentsAmong(followingLinks(top.children())), false), false);
        }
        return switch (top.kind()) {
            case JAVA, NOTEBOOK, JAR -> List.of(top);
            case ZIP, TAR -> studentsIn(top, unwrapped(studentsAmong(opened(top).children()), true), true);
            case UNREAD_ARCHIVE -> throw new BadInputException(
                    path + " is a kind of archive that the grader does not read. Unpack it first.");
            case OTHER -> {
                if (!suggestsOneStudent(top, List.of())) {
                    throw new BadInputException(path + " is no download, and is not named after a student of the"
                            + " class. Give a folder or a .zip, or name the file after an id in grades.csv.");
                }
                yield List.of(top);
            }
        };
    }

    private List<Item> studentsIn(Item top, List<Item> inside, boolean zipped) {
        return suggestsOneStudent(top, inside) && !isClass(inside, zipped) ? List.of(top) : inside;
    }

    /** Whether it is named after a student, or has a project or a file of the starter's directly in it. */
    private boolean suggestsOneStudent(Item top, List<Item> inside) {
        return Sites.anyNames(top) || new Ids(knownStudents).find(Intake.studentNamedBy(top).id()).isPresent()
                || inside.stream().map(Item::name)
                        .anyMatch(name -> name.equals("pom.xml") || intake.starter().hasFileCalled(name));
    }

    private Item opened(DiskItem file) throws IOException {
        Archive archive = file.kind() == FileKind.ZIP ? ZipReader.ofClass(file.path(), intake.decoder())
                : TarReader.read(file.name(),
                        TarReader.decompress(file.name(), file.read(Archive.MOST_UNPACKED_BYTES)));
        archives.add(archive);
        return archive.root();
    }

    /** Goes into a lone folder or archive that holds the class, as opposed to one that is the only student. */
    private List<Item> unwrapped(List<Item> outer, boolean zipped) throws IOException {
        if (outer.size() != 1 || Sites.ofDownload(outer).isPresent()) {
            return outer;
        }
        Item lone = outer.get(0);
        boolean archive = lone.kind() == FileKind.ZIP || lone.kind() == FileKind.TAR;
        List<Item> inside;
        try {
            Item wrapper = archive && lone instanceof DiskItem file ? opened(file) : lone;
            inside = wrapper.isFolder() ? wrapper.children() : List.of();
        } catch (UnusableFileException | DamagedDownloadException theOnlyStudentsProblem) {
            return outer;
        }
        if (OldResults.areAmong(inside)) {
            return outer;
        }
        Set<String> before = Set.copyOf(passedOver);
        inside = unwrapped(studentsAmong(inside), zipped || archive);
        if (isClass(inside, zipped)) {
            return inside;
        }
        passedOver.retainAll(before);
        return outer;
    }

    private boolean isClass(List<Item> entries, boolean zipped) {
        // Zipping a folder wraps it, so in a zip two solvers side by side are evidence enough.
        return Sites.ofDownload(entries).isPresent()
                || entries.stream().filter(this::holdsACurrentSolver).limit(3).count() >= (zipped ? 2 : 3);
    }

    private boolean holdsACurrentSolver(Item entry) {
        try {
            return !Starter.isBackup(entry.name()) && !intake.starter().isOnePartOfTheWork(entry.name())
                    && intake.seesASolverIn(entry);
        } catch (IOException reportedWhenTheUploadIsRead) {
            return true;
        }
    }

    private List<Item> studentsAmong(List<Item> items) throws IOException {
        if (OldResults.areAmong(items)) {
            throw resultsRefused();
        }
        List<Item> students = new ArrayList<>();
        for (Item item : items) {
            if (Intake.isNobodys(item)) {
                continue;
            }
            if (instructorsFiles.include(item)) {
                passedOver.add(item.name());
            } else {
                students.add(item);
            }
        }
        return students;
    }

    /** The instructor made any link directly in the class's folder, so it is followed. */
    private static List<Item> followingLinks(List<Item> items) throws IOException {
        List<Item> followed = new ArrayList<>();
        for (Item item : items) {
            followed.add(item instanceof DiskItem disk && Files.exists(disk.path()) ? DiskItem.at(disk.path()) : item);
        }
        return followed;
    }

    private static Item listed(Item entry) {
        return entry instanceof DiskItem disk ? Retry.reading("the work of " + entry.name(), disk::listed) : entry;
    }

    private BadInputException resultsRefused() {
        return new BadInputException(path + " holds the grader's results, not submissions. To grade that class again,"
                + " give the folder of results as --out, and leave SUBMISSIONS out.");
    }
}
