package sudoku.classroom.receive;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.AssignmentCopies;
import sudoku.classroom.record.Settings;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.common.files.RealPath;
import sudoku.common.files.TextDecoder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.loading.Assignments;

/** The assignment that a results folder belongs to. The record has its place, and a copy of it. */
public record FolderAssignment(ResultsFolder folder, Kit kit, TextDecoder decoder, Consumer<String> news) {
    /** The assignment exactly as the last run had it. */
    public Assignment asRecorded() {
        return atItsPlace().filter(folder.record().settings()::hasVersion)
                .orElseGet(() -> read(unpackedCopy().toString()));
    }

    /** Refuses an assignment of another name than the folder's. */
    public static void requireName(Path folder, String own, Assignment given) {
        if (!own.equals(given.name())) {
            throw new BadInputException(folder + " holds the results of " + own + ", not of " + given.name()
                    + ". Leave --assignment out, or choose another folder with --out.");
        }
    }

    /** Reads an assignment by its name or its place. The students' copy is refused. */
    Assignment read(String nameOrPlace) {
        return Assignments.named(nameOrPlace, decoder).requireWhole();
    }

    /** The assignment for a run: the folder's own, unless the run names another. */
    Assignment choose(RunOptions options, Objections objections) {
        Optional<String> own = folder.record().settings().get(Settings.Name.ASSIGNMENT_NAME);
        Optional<String> given = options.assignment();
        if (given.isEmpty() && options.submissions().isPresent() && !folder.record().runs().hasRealClass()) {
            throw new BadInputException("Which assignment is this work for? Say so with --assignment, such as"
                    + " --assignment " + kit.defaultAssignment() + ". The results folder then remembers it.");
        } else if (own.isEmpty()) {
            return read(given.orElseGet(kit::defaultAssignment));
        }
        // A bare name means the folder's own assignment, even if the kit has one that is called the same.
        boolean meansItsOwn = given.isEmpty()
                || given.equals(own) && Files.notExists(Path.of(own.get(), Kit.ASSIGNMENT_FILE));
        if (folder.record().runs().hasRealClass()) {
            return forARealClass(meansItsOwn ? atItsPlace().orElseGet(this::fromTheCopy) : read(given.get()),
                    objections);
        }
        Assignment chosen = meansItsOwn ? atItsPlace().orElseGet(() -> read(own.get())) : read(given.get());
        // A real class replaces the example class of any assignment.
        if (options.submissions().isEmpty()) {
            requireName(folder.path(), own.get(), chosen);
        }
        return chosen;
    }

    private Assignment forARealClass(Assignment chosen, Objections objections) {
        // An assignment that is gone from its place may have been renamed.
        if (folder.record().settings().assignmentPlace().isPresent()) {
            requireName(folder.path(), setting(Settings.Name.ASSIGNMENT_NAME), chosen);
        }
        if (!isTheLastCopy(chosen) && !folder.record().settings().hasVersion(chosen)) {
            checkChange(chosen, objections);
        }
        return chosen;
    }

    /** Makes it the folder's own. */
    void remember(Assignment assignment) {
        Settings settings = folder.record().settings();
        if (!isTheLastCopy(assignment)) {
            settings.set(Settings.Name.ASSIGNMENT_NAME, assignment.name());
            settings.set(Settings.Name.ASSIGNMENT_PLACE, placeOf(assignment).toString());
            settings.set(Settings.Name.ASSIGNMENT_COPY,
                    folder.record().assignments().add(AssignmentCopies.filesOf(assignment)));
        }
    }

    private void checkChange(Assignment changed, Objections objections) {
        Path copy = unpackedCopy();
        Assignment before = read(copy.toString());
        news.accept("The assignment has changed since the last run. The version that it used is in " + copy + ".");
        String place = setting(Settings.Name.ASSIGNMENT_PLACE);
        if (!placeOf(changed).toString().equals(place)) {
            objections.add("This class is graded by " + place + ", and " + placeOf(changed) + " differs from that.");
        }
        if (before.marking().latePolicy().isPresent() && changed.marking().latePolicy().isEmpty()) {
            objections.add("The assignment no longer has 'late', so lateness would cost nothing.");
        }
        for (HandPart part : before.marking().byHand()) {
            if (changed.marking().byHand().stream().noneMatch(other -> other.name().equalsIgnoreCase(part.name()))) {
                objections.add("The assignment no longer has the part " + part.name() + ", so its marks would go.");
            }
        }
    }

    private Optional<Assignment> atItsPlace() {
        return folder.record().settings().assignmentPlace().map(place -> read(place.toString()));
    }

    private Assignment fromTheCopy() {
        news.accept(setting(Settings.Name.ASSIGNMENT_PLACE) + " is gone, so the folder's own copy of it is used. If it"
                + " has moved, give its new place as --assignment.");
        return read(unpackedCopy().toString());
    }

    /** The assignment's folder, or the lesson's notebook, as the record has it. */
    private Path unpackedCopy() {
        String copy = setting(Settings.Name.ASSIGNMENT_COPY);
        Path parent = folderOf(copy);
        Bundle files = folder.record().assignments().filesOf(copy);
        OwnedFiles.writing(() -> {
            FileUtils.deleteDirectory(parent.toFile());
            files.writeFolder(parent);
        });
        return parent.resolve(Path.of(files.files().firstKey()).getName(0));
    }

    private boolean isTheLastCopy(Assignment assignment) {
        return folder.record().settings().get(Settings.Name.ASSIGNMENT_COPY)
                .filter(copy -> placeOf(assignment).startsWith(RealPath.of(folderOf(copy)))).isPresent();
    }

    private Path folderOf(String copy) {
        return folder.scratch().resolve("assignments").resolve(copy.substring(0, 12));
    }

    private static Path placeOf(Assignment assignment) {
        return RealPath.of(assignment.source().path());
    }

    private String setting(Settings.Name name) {
        return folder.record().settings().get(name).orElseThrow();
    }
}
