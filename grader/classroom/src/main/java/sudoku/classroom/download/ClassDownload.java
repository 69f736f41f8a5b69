package sudoku.classroom.download;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Sites;
import sudoku.classroom.sites.UploadPart;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;

/** A class's work, or some of it: a folder or an archive as it was collected or downloaded, or one student's file. */
public final class ClassDownload implements AutoCloseable {
    private final EntryFinder finder;
    private final List<Item> entries;
    private final Optional<CourseSite> site;
    private final List<Upload> uploads;

    private ClassDownload(EntryFinder finder, List<Item> entries, Optional<CourseSite> site, List<Upload> uploads) {
        this.finder = finder;
        this.entries = entries;
        this.site = site;
        this.uploads = uploads;
    }

    /**
     * Finds whose files are whose. It keeps none of them in memory.
     *
     * @param instructorsPaths what may lie among the submissions and is no student's, such as the folder for results
     * @param knownStudents the ids of those who are in the class already
     */
    public static ClassDownload open(Intake intake, Path path, List<Path> instructorsPaths,
            Set<String> knownStudents) {
        IdFinder known = new IdFinder(knownStudents);
        EntryFinder finder = new EntryFinder(intake, path, new InstructorsFiles(instructorsPaths), known);
        try {
            List<Item> entries = finder.findEntries();
            Optional<CourseSite> site = Sites.ofDownload(entries);
            return new ClassDownload(finder, entries, site, groupByStudent(entries, site, known));
        } catch (IOException e) {
            finder.close();
            throw new BadInputException("Cannot read the submissions", e);
        } catch (RuntimeException e) {
            finder.close();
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
        return finder.passedOver();
    }

    /** The name of the student's folder that this path lies in, if it lies in one. */
    public Optional<String> studentFolderAround(Path path) {
        Path real = RealPath.of(path);
        for (Item entry : entries) {
            if (entry instanceof DiskItem disk && real.startsWith(RealPath.of(disk.path()))) {
                return Optional.of(entry.name());
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        finder.close();
    }

    /** An entry that the site did not name is taken to be named after a student, so that none is lost. */
    private static List<Upload> groupByStudent(List<Item> entries, Optional<CourseSite> site, IdFinder known)
            throws IOException {
        List<Item> fromTheSite = new ArrayList<>();
        List<UploadPart> addedByHand = new ArrayList<>();
        for (Item entry : entries) {
            if (site.isPresent() && (site.get().recognizes(entry) || site.get().isMetadata(entry))) {
                fromTheSite.add(entry);
            } else {
                addedByHand.add(new UploadPart(Intake.studentNamedBy(entry), entry));
            }
        }
        Map<String, List<UploadPart>> partsByStudent = new TreeMap<>();
        if (site.isPresent()) {
            for (UploadPart part : site.get().splitByStudent(fromTheSite, known)) {
                add(part, partsByStudent);
            }
        }
        Set<String> vouchedForBySite = new HashSet<>(partsByStudent.keySet());
        for (UploadPart part : addedByHand) {
            add(part, partsByStudent);
            if (mayHoldCode(part.item())) {
                // The site cannot vouch for the time of code that the instructor has put in among the site's files.
                vouchedForBySite.remove(part.student().id());
            }
        }
        List<Upload> uploads = new ArrayList<>();
        for (String id : partsByStudent.keySet()) {
            uploads.add(Upload.of(vouchedForBySite.contains(id) ? site : Optional.empty(), partsByStudent.get(id)));
        }
        return uploads;
    }

    private static void add(UploadPart part, Map<String, List<UploadPart>> partsByStudent) {
        partsByStudent.computeIfAbsent(part.student().id(), id -> new ArrayList<>()).add(part);
    }

    private static boolean mayHoldCode(Item item) {
        return item.isFolder() || item.kind() != FileKind.OTHER;
    }
}
