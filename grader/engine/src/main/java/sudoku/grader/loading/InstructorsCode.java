package sudoku.grader.loading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.cells.code.SourceFile;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;
import sudoku.common.files.YamlValue;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.compile.TrustedCompiler;
import sudoku.grader.jvm.Cache;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.jvm.Jars;
import sudoku.grader.kinds.refereed.RefereeCode;
import sudoku.grader.program.Provided;
import sudoku.referee.Referee;
import sudoku.runtime.child.InterfaceCaller;

/**
 * An assignment's provided classes and its referee, compiled. Each jar is kept under a fingerprint of its sources, so
 * that a student's check compiles them only once.
 */
public final class InstructorsCode {
    private final AssignmentFile file;
    private RefereeCode referee;

    InstructorsCode(AssignmentFile file) {
        this.file = file;
    }

    /** The code in this assignment's folder. */
    public static InstructorsCode of(Assignment assignment) {
        return new InstructorsCode(AssignmentFile.in(assignment.folder()));
    }

    /** The classes that this assignment provides. A lesson has none. */
    public static Provided providedBy(Assignment assignment) {
        return assignment.isLesson() ? Provided.NONE : of(assignment).provided();
    }

    private Provided provided() {
        List<SourceFile> sources = file.folder().providedFiles();
        if (sources.isEmpty()) {
            return Provided.NONE;
        }
        String what = "The provided classes";
        Map<String, byte[]> classFiles = classesIn(jarOf(what, sources, Map.of()));
        // A notebook would get the kit's class in its place.
        for (String name : classFiles.keySet()) {
            if (name.contains(".") && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null) {
                throw new BadInputException("The provided class " + name + " has the name of one of the kit's. Move it"
                        + " to another package.");
            }
        }
        return new Provided(sources, classFiles, jarOf(what, TrustedCompiler.forNotebooks(sources), Map.of())
                .toString());
    }

    /** Whether the assignment has a referee. */
    public boolean hasReferee() {
        return file.root().has("referee");
    }

    /** The referee's own classes, if there is a referee. The students' copy has them in place of the source. */
    public Optional<Path> refereeJar() {
        if (!hasReferee()) {
            return Optional.empty();
        }
        YamlValue name = file.root().get("referee");
        Path path = file.folder().path().resolve(name.text());
        boolean isJar = name.text().endsWith(".jar");
        if (!isJar && !name.text().endsWith(".java") || !Files.isRegularFile(path)) {
            throw name.mistake("'referee' must name a .java file, and there is none at " + path + ".");
        }
        if (isJar) {
            return Optional.of(path);
        }
        try {
            SourceFile source = new SourceFile(name.text(), file.folder().decoder().read(path));
            return Optional.of(jarOf("The referee", List.of(source), provided().classFiles()));
        } catch (IOException e) {
            throw new BadInputException("Cannot read the referee", e);
        }
    }

    synchronized RefereeCode referee() {
        if (referee == null) {
            Map<String, byte[]> own = classesIn(refereeJar().orElseThrow());
            Map<String, byte[]> all = new HashMap<>(provided().classFiles());
            all.putAll(own);
            List<String> referees = TrustedCompiler.implementing(Referee.class, all).stream().filter(own::containsKey)
                    .toList();
            if (referees.size() != 1) {
                throw file.root().get("referee").mistake("that file must have just one class that implements "
                        + Referee.class.getName() + ", with a constructor that takes nothing.");
            }
            referee = new RefereeCode(referees.get(0), all);
        }
        return referee;
    }

    /** The full name of the provided type that students implement. */
    String interfaceNamed(YamlValue name) {
        Map<String, byte[]> classFiles = provided().classFiles();
        String type = classFiles.keySet().stream().filter(each -> ("." + each).endsWith("." + name.text())).findFirst()
                .orElseThrow(() -> name.mistake("there is no " + name.text() + " in " + AssignmentFolder.PROVIDED
                + "/."));
        if (!TrustedCompiler.hasMethodOnText(type, InterfaceCaller.METHOD, classFiles)) {
            throw name.mistake(name.text() + " needs a public method String " + InterfaceCaller.METHOD
                    + "(String puzzle), by which the grader calls it.");
        }
        return type;
    }

    private static Path jarOf(String what, List<SourceFile> sources, Map<String, byte[]> classes) {
        Fingerprint fingerprint = new Fingerprint();
        sources.forEach(source -> fingerprint.add(source.path()).add(source.text()));
        new TreeMap<>(classes).values().forEach(fingerprint::add);
        try {
            return Cache.file(fingerprint + ".jar",
                    draft -> Jars.write(draft, TrustedCompiler.compile(what, sources, classes)));
        } catch (IOException e) {
            throw new GraderFault("Cannot keep the assignment's classes", e);
        }
    }

    private static Map<String, byte[]> classesIn(Path jar) {
        try {
            return Jars.read(jar);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + jar, e);
        }
    }
}
