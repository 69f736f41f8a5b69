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
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyledFile;

/** Compiles a submission of Java files. */
record JavaFilesCompiler(Javac javac, CompileRequest request) {
    private static final Pattern KITS_PACKAGE = Pattern.compile("\\bpackage\\s+sudoku\\s*;");

    /**
     * What goes to javac.
     *
     * @param ofTheStarter its files that stand in for ones that were not handed in
     * @param leftOut the student's files that have only the names of the kit's classes
     * @param broken the student's files that are set aside, since they do not compile
     */
    private record Selection(List<SourceFile> own, List<SourceFile> ofTheStarter, List<SourceFile> leftOut,
            BrokenFiles broken) {
    }

    Compilation compile() throws IOException {
        Compilation asHandedIn = compileOwnPartOf(request.sources());
        SourceMove move = new SourceMove(request);
        if (!move.mayMend(asHandedIn)) {
            return asHandedIn;
        }
        Compilation moved = compileOwnPartOf(move.movedSources());
        return filesCompiledIn(moved) >= filesCompiledIn(asHandedIn) ? moved : asHandedIn;
    }

    private static int filesCompiledIn(Compilation compilation) {
        return compilation instanceof Program program ? program.styled().size() : 0;
    }

    private Compilation compileOwnPartOf(List<SourceFile> sources) throws IOException {
        OwnSources own = new OwnSources(javac, sources, request.api().provided());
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
            Compilation all = compileAllThatCan(own.sources(), List.of(), own.repairs());
            return all.with(own.caveatsOn(all));
        }
        // Mostly they are copies, made to satisfy an IDE. If the rest needs them as they are, they are not.
        Compilation result = compileAllThatCan(others, namedLikeTheKits, own.repairs());
        if (result instanceof Rejection
                && compile(new Selection(own.sources(), List.of(), List.of(), new BrokenFiles(javac)), List.of())
                        instanceof Rejection with && with.cause() == Rejection.Cause.NAME_CLASH) {
            result = with;
        }
        return result.with(own.caveatsOn(result));
    }

    /** Sets aside one file after another, until the rest compile. */
    private Compilation compileAllThatCan(List<SourceFile> sources, List<SourceFile> leftOut, List<String> repairs)
            throws IOException {
        BrokenFiles broken = new BrokenFiles(javac);
        List<SourceFile> rest = new ArrayList<>(sources);
        Compilation whole = withAnyMissingFiles(new Selection(sources, List.of(), leftOut, broken), repairs);
        Compilation part = whole;
        while (part instanceof Rejection error && rest.size() > 1 && broken.setAside(error, rest)) {
            part = compile(new Selection(rest, starterFilesNotAmong(rest), leftOut, broken), repairs);
        }
        if (part == whole || part instanceof Program program && canEarnPoints(program.entry(), rest, broken)) {
            return part;
        }
        return whole;
    }

    /** Whether there is still a solver, or a class that the tests may call. */
    private boolean canEarnPoints(EntryPoint entry, List<SourceFile> rest, BrokenFiles broken) throws IOException {
        boolean hasASolver = !entry.solver().isEmpty() && !entry.empty()
                && broken.errorIn(ClassNames.simpleNameOf(entry.solver())).isEmpty();
        return hasASolver || !entry.rivals().isEmpty()
                || starterFilesNotAmong(rest).size() < starterFilesNotAmong(List.of()).size();
    }

    /** Students often hand in only the files that they changed. With tests alone, any other file may be called. */
    private Compilation withAnyMissingFiles(Selection files, List<String> repairs) throws IOException {
        Compilation alone = compile(files, repairs);
        boolean mayNeedMore = alone instanceof Rejection rejection ? rejection.cause() == Rejection.Cause.COMPILE_ERROR
                : request.contract().form() == Contract.Form.NONE;
        List<SourceFile> missing = mayNeedMore ? starterFilesNotAmong(files.own()) : List.of();
        if (missing.isEmpty()) {
            return alone;
        }
        Compilation whole = compile(new Selection(files.own(), missing, files.leftOut(), files.broken()), repairs);
        boolean blamesTheStarter = whole instanceof Rejection error
                && files.own().stream().noneMatch(file -> file.path().equals(error.remark().file()));
        return blamesTheStarter ? alone : whole;
    }

    private List<SourceFile> starterFilesNotAmong(List<SourceFile> sources) throws IOException {
        Set<String> declared = new HashSet<>(request.api().provided().simpleNames());
        for (SourceFile source : sources) {
            javac.typesIn(source).forEach(type -> declared.add(ClassNames.simpleNameOf(type.name())));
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
        List<ClassNode> candidates = new ArrayList<>();
        for (ClassNode type : compiled.all()) {
            boolean isTheStarters = files.ofTheStarter().stream().anyMatch(file -> file.name().equals(type.sourceFile));
            if (!isTheStarters || files.broken().disable(type)) {
                candidates.add(type);
            }
        }
        SolverFinder finder = new SolverFinder(classes, candidates, List.of(), request);
        Optional<EntryPoint> entry = finder.find();
        if (entry.isEmpty()) {
            return finder.whyNone();
        }
        Program program = new Program(new Screening(classes, request.api()).classFiles(), entry.get(), List.of(),
                List.of(), files.own().stream().map(source -> styled(source, compiled)).toList(),
                caveatsOn(files), Stream.concat(repairs.stream(), files.leftOut().stream()
                        .map(file -> "Left out " + file.path() + ": a copy of the kit's own class.")).toList());
        return PackageMove.intoTheStartersPackage(program, output.classFiles().keySet(), request).with(finder.caveats())
                .with(files.leftOut().stream().limit(1).map(file -> new Caveat(new Remark(file.path(), 0, "The kit's"
                        + " class of this name was used in place of yours. If yours is different, rename it.")))
                        .toList());
    }

    private List<Caveat> caveatsOn(Selection files) {
        List<String> remarks = new ArrayList<>(files.broken().remarks());
        List<String> missing = files.ofTheStarter().stream().map(SourceFile::name)
                .filter(name -> files.broken().errorIn(name.replace(".java", "")).isEmpty()).toList();
        if (!missing.isEmpty()) {
            remarks.add("The starter's own files were used for those that were not handed in: "
                    + String.join(", ", missing) + ".");
        }
        List<Caveat> caveats = new ArrayList<>(files.broken().caveats(request));
        remarks.forEach(text -> caveats.add(new Caveat(Caveat.Topic.FILE_NOT_GRADED, new Remark(text))));
        return caveats;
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
