package sudoku.grader.compile.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.ParsedJava;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Program;

/**
 * Moves a student's files into the starter's package before they are compiled. From another package they cannot see
 * the provided classes or the rest of the starter, least of all if those have no package.
 */
record SourceMove(CompileRequest request) {
    /** What the student is told of it. */
    static final String REPAIR = "Moved your classes into the starter's package.";

    /** How many of the student's files went into it. Each of those is kept for Checkstyle. */
    static int filesCompiledIn(Compilation compilation) {
        return compilation instanceof Program program ? program.styled().size() : 0;
    }

    /** Whether the move may mend what came of compiling the files as they are. */
    boolean mayMend(Compilation asHandedIn) {
        if (misplacedPackages().isEmpty()) {
            return false;
        }
        if (asHandedIn instanceof Program program && lacksAClassOfTheStarter(program)) {
            return true;
        }
        boolean allCompiled = filesCompiledIn(asHandedIn) == request.sources().size();
        return !allCompiled && request.sources().stream().anyMatch(this::usesAClassOfAnotherPackage);
    }

    /** All the student's files, after the move. */
    List<SourceFile> movedSources() {
        Set<String> misplaced = misplacedPackages();
        String target = target().orElseThrow();
        List<SourceFile> sources = new ArrayList<>();
        for (SourceFile source : request.sources()) {
            String own = JavaText.packageOf(source.text());
            if (misplaced.contains(own) || own.equals(target)) {
                sources.add(new SourceFile(source.path(), ParsedJava.ofFile(source.text()).movedTo(target, misplaced)));
            } else {
                sources.add(source);
            }
        }
        return sources;
    }

    /** The starter's only package; or if it has no Java file, that of the provided classes. */
    private Optional<String> target() {
        Set<String> packages = request.starterPackages();
        if (packages.isEmpty()) {
            packages = SourceFile.packagesOf(request.api().provided().sources());
        }
        return packages.size() == 1 ? Optional.of(packages.iterator().next()) : Optional.empty();
    }

    /** Of several packages, one that has none of the starter's classes is the student's own idea, and stays. */
    private Set<String> misplacedPackages() {
        Optional<String> target = target();
        if (target.isEmpty()) {
            return Set.of();
        }
        Set<String> packages = SourceFile.packagesOf(request.sources());
        if (packages.size() > 1) {
            packages.removeIf(name -> Collections.disjoint(typesIn(name), request.starterClasses()));
        }
        packages.remove(target.get());
        return packages;
    }

    /** Whether the student has written one of the starter's classes, and the tests would not find it. */
    private boolean lacksAClassOfTheStarter(Program program) {
        String target = target().orElseThrow();
        for (String misplaced : misplacedPackages()) {
            for (String type : typesIn(misplaced)) {
                if (request.starterClasses().contains(type)
                        && !program.classFiles().containsKey(ClassNames.inPackage(target, type))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the file names a class that was handed out, and that its own package does not have. */
    private boolean usesAClassOfAnotherPackage(SourceFile source) {
        Set<String> elsewhere = request.handedOutClasses();
        elsewhere.removeAll(typesIn(JavaText.packageOf(source.text())));
        return !Collections.disjoint(elsewhere, JavaText.words(JavaText.code(source.text())));
    }

    /** The simple names of the student's top-level types in this package. */
    private Set<String> typesIn(String packageName) {
        Set<String> names = new HashSet<>();
        for (SourceFile source : request.sources()) {
            if (JavaText.packageOf(source.text()).equals(packageName)) {
                names.addAll(ParsedJava.ofFile(source.text()).simpleNames());
            }
        }
        return names;
    }
}
