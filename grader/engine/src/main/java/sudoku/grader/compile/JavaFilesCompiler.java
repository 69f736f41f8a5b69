package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyledFile;
import sudoku.grader.submission.SourceFile;

/** Compiles a submission of Java files. */
record JavaFilesCompiler(Javac javac, CompileRequest request) {
    private static final Pattern KITS_PACKAGE = Pattern.compile("\\bpackage\\s+sudoku\\s*;");

    /**
     * What goes to javac.
     *
     * @param ofTheStarter its files that stand in for ones that were not handed in
     * @param leftOut the student's files that have only the names of the kit's classes
     */
    private record Selection(List<SourceFile> own, List<SourceFile> ofTheStarter, List<SourceFile> leftOut) {
    }

    Compilation compile() throws IOException {
        OwnSources own = new OwnSources(javac, request.sources(), request.api().provided());
        if (own.sources().isEmpty()) {
            return new Rejection(Rejection.Cause.NO_SOLVER,
                    new Remark("Nothing was handed in but the classes that the assignment provides."));
        }
        List<SourceFile> others = new ArrayList<>();
        List<SourceFile> namedLikeTheKits = new ArrayList<>();
        for (SourceFile source : own.sources()) {
            (hasOnlyTheKitsNames(source) ? namedLikeTheKits : others).add(source);
        }
        if (namedLikeTheKits.isEmpty() || others.isEmpty()) {
            return withAnyMissingFiles(own.sources(), List.of(), own.repairs()).with(own.caveats());
        }
        // Mostly they are copies, made to satisfy an IDE. If the rest needs them as they are, they are not.
        Compilation without = withAnyMissingFiles(others, namedLikeTheKits, own.repairs());
        return (without instanceof Rejection
                && compile(new Selection(own.sources(), List.of(), List.of()), List.of()) instanceof Rejection with
                && with.cause() == Rejection.Cause.NAME_CLASH ? with : without).with(own.caveats());
    }

    /** Students often hand in only the files that they changed. With tests alone, any other file may be called. */
    private Compilation withAnyMissingFiles(List<SourceFile> sources, List<SourceFile> leftOut, List<String> repairs)
            throws IOException {
        Compilation alone = compile(new Selection(sources, List.of(), leftOut), repairs);
        boolean mayNeedMore = alone instanceof Rejection rejection ? rejection.cause() == Rejection.Cause.COMPILE_ERROR
                : request.contract().form() == Contract.Form.NONE;
        List<SourceFile> missing = mayNeedMore ? starterFilesNotAmong(sources) : List.of();
        if (missing.isEmpty()
                || !(compile(new Selection(sources, missing, leftOut), repairs) instanceof Program whole)) {
            return alone;
        }
        return whole.with(List.of(new Caveat(new Remark("The starter's own files were used for those that were not"
                + " handed in: " + missing.stream().map(SourceFile::name).collect(Collectors.joining(", ")) + "."))));
    }

    private List<SourceFile> starterFilesNotAmong(List<SourceFile> sources) throws IOException {
        Set<String> declared = new HashSet<>(request.api().provided().simpleNames());
        for (SourceFile source : sources) {
            javac.typesIn(source).forEach(type -> declared.add(Contract.simpleNameOf(type.name())));
        }
        return request.starter().stream()
                .filter(file -> !file.isNotebook() && !declared.contains(file.name().replace(".java", ""))).toList();
    }

    private Compilation compile(Selection files, List<String> repairs) {
        Map<String, byte[]> provided = request.api().provided().classFiles();
        Javac.Output output =
                javac.compile(Stream.concat(files.own().stream(), files.ofTheStarter().stream()).toList(), provided);
        if (output.error().isPresent()) {
            return output.error().get();
        }
        // A class of such a name could stand in for one of JUnit's, or make the real one pass for the student's own.
        Optional<String> taken = output.classFiles().keySet().stream()
                .filter(name -> Classes.isTheKitsOrTheJdks(name, request.api()) || provided.containsKey(name))
                .findFirst();
        if (taken.isPresent()) {
            return new Rejection(Rejection.Cause.NAME_CLASH,
                    new Remark("The name " + taken.get() + " is taken by a class of the kit or the JDK."));
        }
        Classes compiled = new Classes(output.classFiles());
        Classes classes = compiled.with(new Classes(provided));
        SolverFinder finder = new SolverFinder(classes, compiled.all().stream()
                .filter(type -> files.ofTheStarter().stream().noneMatch(file -> file.name().equals(type.sourceFile)))
                .toList(), List.of(), request);
        Optional<EntryPoint> entry = finder.find();
        if (entry.isEmpty()) {
            return finder.whyNone();
        }
        Screening screening = new Screening(classes, request.api());
        Program program = new Program(screening.classFiles(), entry.get(), List.of(), List.of(),
                files.own().stream().map(source -> styled(source, compiled)).toList(), screening.caveats(),
                Stream.concat(repairs.stream(), files.leftOut().stream()
                        .map(file -> "Left out " + file.path() + ": a copy of the kit's own class.")).toList());
        return PackageMove.intoTheStartersPackage(program, output.classFiles().keySet(), request).with(finder.caveats())
                .with(files.leftOut().stream().limit(1).map(file -> new Caveat(new Remark(file.path(), 0, "The kit's"
                        + " class of this name was used in place of yours. If yours is different, rename it.")))
                        .toList());
    }

    private boolean hasOnlyTheKitsNames(SourceFile source) throws IOException {
        List<Javac.Declaration> types = KITS_PACKAGE.matcher(source.text()).find() ? javac.typesIn(source) : List.of();
        return !types.isEmpty() && types.stream()
                .allMatch(type -> Classes.isTheKitsOrTheJdks(type.name(), request.api()));
    }

    /** A wrong file name has been mended, so it must cost no points for style. */
    private static StyledFile styled(SourceFile source, Classes classes) {
        String name = classes.all().stream().filter(type -> source.name().equals(type.sourceFile))
                .filter(type -> type.nestHostClass == null)
                .min(Comparator.comparing((ClassNode type) -> (type.access & Opcodes.ACC_PUBLIC) == 0)
                        .thenComparing(type -> !(type.name + ".java").endsWith(source.name())))
                .map(type -> type.name).orElse("Empty");
        return new StyledFile(name + ".java", source.text(), source.path(), List.of());
    }
}
