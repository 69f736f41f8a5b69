package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import sudoku.classroom.download.ClassDownload;
import sudoku.classroom.download.Upload;
import sudoku.classroom.download.UploadOwners;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.ClassMembers;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.classroom.sites.Export;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.submission.Student;

/** Opens a run's download, works out whose each upload is, and adds them all to the record. */
record DownloadReceiver(ResultsFolder folder, Intake intake, RunOptions options, Consumer<String> news) {
    /**
     * What a download brought.
     *
     * @param description how many submissions it had and where from, in words
     * @param students the ids of those who have an upload in it
     * @param refused those whose upload in it is an earlier one than the one that counts, and was not taken
     */
    record Arrivals(String description, Set<String> students, Set<String> refused) {
        /** For a run with no download, which grades the uploads that the class has already. */
        static Arrivals none(ClassMembers members) {
            return new Arrivals("kept submissions: " + members.uploads().size(), Set.of(), Set.of());
        }
    }

    Arrivals receive(Path submissions, ClassMembers before, boolean isExample) {
        try (ClassDownload download = open(submissions)) {
            if (!download.passedOver().isEmpty()) {
                news.accept("Passed over, as results or spreadsheets of yours: "
                        + String.join(", ", download.passedOver()) + ".");
            }
            List<Upload> uploads = withTheirOwners(download, before);
            if (options.submissions().isEmpty()) {
                // Only a download that the instructor names brings a dropped student back.
                List<String> droppedIds = before.dropped().stream().map(Student::id).toList();
                uploads = uploads.stream().filter(upload -> !droppedIds.contains(upload.student().id())).toList();
            }
            boolean isConfirmed = isExample || options.has(RunOptions.Switch.CONFIRM);
            UploadReceiver receiver = new UploadReceiver(folder.record(), before, isConfirmed);
            List<String> ids = Parallel.map(uploads, upload -> {
                receiver.receive(upload, upload.read(intake));
                return upload.student().id();
            });
            receiver.reportSkippedUploads(news);
            Set<String> students = Set.copyOf(ids);
            removeMistakenIds(download, students, before);
            return new Arrivals(describe(download), students, receiver.refused());
        }
    }

    private static String describe(ClassDownload download) {
        String description = "submissions: " + download.uploads().size();
        if (download.site().isPresent()) {
            description += ", from " + download.site().get().name();
        }
        return description;
    }

    private ClassDownload open(Path submissions) {
        Path out = RealPath.of(folder.path());
        Path real = RealPath.of(submissions);
        boolean isDeepInsideResults = real.startsWith(out) && !out.equals(real.getParent());
        if (isDeepInsideResults && !OldResults.contain(real)) {
            throw new BadInputException("The results need a folder of their own, apart from the submissions.");
        }
        List<Path> instructorsPaths = new ArrayList<>(List.of(out));
        instructorsPaths.addAll(rememberInstructorsFilesWithin(real));
        ClassDownload download = ClassDownload.open(intake, submissions, instructorsPaths, knownIds());
        Optional<String> student = download.studentFolderAround(out);
        if (student.isPresent()) {
            download.close();
            throw new BadInputException("--out lies within the folder of the student " + student.get()
                    + ". The results need a folder of their own.");
        }
        return download;
    }

    private Set<String> knownIds() {
        Set<String> ids = new HashSet<>(folder.record().members().idsWithTheDropped());
        for (Roster.Member member : folder.record().settings().teams().members()) {
            ids.add(member.id());
        }
        return ids;
    }

    /** A roster that lies among the submissions is no student, in this run or in a later one that does not name it. */
    private List<Path> rememberInstructorsFilesWithin(Path submissions) {
        Settings settings = folder.record().settings();
        Set<String> paths = new TreeSet<>(settings.get(Settings.Name.INSTRUCTORS_FILES).orElse("").lines().toList());
        for (Path file : options.site().files()) {
            Path real = RealPath.of(file);
            if (real.startsWith(submissions)) {
                paths.add(real.toString());
            }
        }
        settings.set(Settings.Name.INSTRUCTORS_FILES, String.join("\n", paths));
        return paths.stream().map(Path::of).toList();
    }

    private List<Upload> withTheirOwners(ClassDownload download, ClassMembers before) {
        Settings settings = folder.record().settings();
        Optional<Export> export = settings.export();
        if (export.isPresent() && options.site().teams().isEmpty()) {
            List<String> uploaders = download.uploads().stream().map(upload -> upload.student().name()).toList();
            Teams onTheSite = export.get().site().teamsIn(export.get(), uploaders);
            if (!onTheSite.isEmpty()) {
                settings.setTeams(onTheSite);
            }
        }
        UploadOwners owners = new UploadOwners(settings.classList(), settings.teams(), before.uploads().keySet());
        return owners.assign(download.uploads());
    }

    /** Without its roster, an earlier run may have taken a team's number, or a site's own, for a student. */
    private void removeMistakenIds(ClassDownload download, Set<String> owners, ClassMembers before) {
        ClassMembers now = folder.record().members();
        for (Upload upload : download.uploads()) {
            String id = upload.student().id();
            if (before.uploadOf(id).isPresent() && !owners.contains(id) && !now.listed().containsKey(id)) {
                folder.record().uploads().removeMistakenId(upload.student());
            }
        }
    }
}
