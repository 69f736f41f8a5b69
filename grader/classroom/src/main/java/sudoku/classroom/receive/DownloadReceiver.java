package sudoku.classroom.receive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.classroom.download.ClassDownload;
import sudoku.classroom.download.Owners;
import sudoku.classroom.download.Upload;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.Settings;
import sudoku.classroom.record.UploadLog;
import sudoku.classroom.roster.Teams;
import sudoku.classroom.sites.Export;
import sudoku.common.Parallel;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;

/** Opens a run's download, works out whose each upload is, and adds them all to the record. */
record DownloadReceiver(ResultsFolder folder, Intake intake, RunOptions options, Consumer<String> news) {
    /**
     * What a download brought.
     *
     * @param source how many submissions it had and where from, in words
     * @param students the ids of those who have an upload in it
     * @param refused those whose upload in it is an earlier one than the one that counts, and was not taken
     */
    record Arrivals(String source, Set<String> students, Set<String> refused) {
        static final Arrivals NONE = new Arrivals("", Set.of(), Set.of());
    }

    Arrivals receive(Path submissions, Members before, boolean isExample) {
        try (ClassDownload download = open(submissions)) {
            if (!download.passedOver().isEmpty()) {
                news.accept("Passed over, as results or spreadsheets of yours: "
                        + String.join(", ", download.passedOver()) + ".");
            }
            List<Upload> uploads = new ArrayList<>(withTheirOwners(download, before));
            if (options.submissions().isEmpty()) {
                // Only a download that the instructor names brings a dropped student back.
                uploads.removeIf(upload -> before.dropped().stream()
                        .anyMatch(dropped -> dropped.id().equals(upload.student().id())));
            }
            UploadReceiver receiver =
                    new UploadReceiver(folder.record(), before, isExample || options.has(RunOptions.Switch.CONFIRM));
            Parallel.map(uploads, upload -> receiver.receive(upload, upload.read(intake)));
            receiver.tell(news);
            Set<String> students = uploads.stream().map(upload -> upload.student().id()).collect(Collectors.toSet());
            removeMistakenIds(download, students, before);
            return new Arrivals("submissions: " + download.uploads().size()
                    + download.site().map(site -> ", from " + site.name()).orElse(""), students, receiver.refused());
        }
    }

    private ClassDownload open(Path submissions) {
        Path out = RealPath.of(folder.path());
        Path real = RealPath.of(submissions);
        if (real.startsWith(out) && !out.equals(real.getParent()) && !OldResults.contain(real)) {
            throw new BadInputException("The results need a folder of their own, apart from the submissions.");
        }
        List<Path> instructorsPaths = new ArrayList<>(List.of(out));
        instructorsPaths.addAll(instructorsFilesWithin(real));
        Set<String> known = new HashSet<>(folder.record().members().idsWithTheDropped());
        folder.record().settings().teams().members().forEach(member -> known.add(member.id()));
        ClassDownload download = ClassDownload.open(intake, submissions, instructorsPaths, known);
        Optional<String> student = download.studentFolderAround(out);
        if (student.isPresent()) {
            download.close();
            throw new BadInputException("--out lies within the folder of the student " + student.get()
                    + ". The results need a folder of their own.");
        }
        return download;
    }

    /** A roster that lies among the submissions is no student, in this run or in a later one that does not name it. */
    private List<Path> instructorsFilesWithin(Path submissions) {
        Settings settings = folder.record().settings();
        Set<String> paths = new TreeSet<>(settings.get(Settings.Name.INSTRUCTORS_FILES).orElse("").lines().toList());
        options.site().files().stream().map(RealPath::of).filter(file -> file.startsWith(submissions))
                .forEach(file -> paths.add(file.toString()));
        settings.set(Settings.Name.INSTRUCTORS_FILES, String.join("\n", paths));
        return paths.stream().map(Path::of).toList();
    }

    private List<Upload> withTheirOwners(ClassDownload download, Members before) {
        Settings settings = folder.record().settings();
        Optional<Export> export = settings.export();
        if (export.isPresent() && options.site().teams().isEmpty()) {
            Teams onTheSite = export.get().site().teamsIn(export.get(),
                    download.uploads().stream().map(upload -> upload.student().name()).toList());
            if (!onTheSite.isEmpty()) {
                settings.setTeams(onTheSite);
            }
        }
        return new Owners(settings.classList(), settings.teams(), before.uploads().keySet()).assign(download.uploads());
    }

    /** Without its roster, an earlier run may have taken a team's number, or a site's own, for a student. */
    private void removeMistakenIds(ClassDownload download, Set<String> owners, Members before) {
        Members now = folder.record().members();
        for (Upload upload : download.uploads()) {
            String id = upload.student().id();
            if (before.uploadOf(id).isPresent() && !owners.contains(id) && !now.listed().containsKey(id)) {
                folder.record().uploads().remove(new UploadLog.Removal(upload.student(), false));
            }
        }
    }
}
