package sudoku.grader.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.files.WholeFile;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.OtherFile;

/**
 * The reports and other files that one student has handed in. Each upload that brings anything new gets a numbered
 * folder, and none is ever changed or deleted.
 *
 * @param name that of the student's folder
 */
record KeptFiles(OutputFolder folder, String name) {
    static final String PLACE = "files";

    /** Keeps an upload's files, unless each is there already, and says whether it did. */
    boolean add(List<OtherFile> files) {
        List<Path> uploads = files.isEmpty() ? List.of() : uploads();
        Set<String> known = uploads.stream().flatMap(upload -> filesOf(upload).stream())
                .map(file -> fingerprintOf(OutputFolder.reading(() -> Files.readAllBytes(file))))
                .collect(Collectors.toSet());
        if (files.stream().allMatch(file -> known.contains(fingerprintOf(file.content())))) {
            return false;
        }
        int number = uploads.isEmpty() ? 1 : numberOf(uploads.get(uploads.size() - 1)) + 1;
        List<String> names = namesFor(files);
        OutputFolder.writing(() -> WholeFile.write(folder.path().resolve(PLACE + "/" + name + "/" + number),
                folder.path().resolve(".grader"), draft -> {
                    Files.createDirectory(draft);
                    for (int index = 0; index < files.size(); index++) {
                        Files.write(draft.resolve(names.get(index)), files.get(index).content());
                    }
                }));
        return true;
    }

    /** The folder of each upload, from the first. */
    List<Path> uploads() {
        return folder.numberedFoldersIn(PLACE + "/" + name);
    }

    List<Path> filesOf(Path upload) {
        return folder.filesIn(folder.path().relativize(upload).toString(), ".*").stream().filter(Files::isRegularFile)
                .toList();
    }

    private static int numberOf(Path upload) {
        return Integer.parseInt(upload.getFileName().toString());
    }

    /** Each keeps its extension, so that it opens. */
    private static List<String> namesFor(List<OtherFile> files) {
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (OtherFile file : files) {
            String own = file.path().substring(file.path().lastIndexOf('/') + 1);
            String stem = own.replaceFirst("(?<=.)\\.\\w{1,8}$", "");
            String safe = new FileNames(Stream.of(stem)).of(stem);
            names.add(IntStream.iterate(1, copy -> copy + 1)
                    .mapToObj(copy -> safe + (copy == 1 ? "" : "-" + copy) + own.substring(stem.length()))
                    .filter(each -> taken.add(each.toLowerCase(Locale.ROOT))).findFirst().orElseThrow());
        }
        return names;
    }

    private static String fingerprintOf(byte[] content) {
        return new Fingerprint().add(content).toString();
    }
}
