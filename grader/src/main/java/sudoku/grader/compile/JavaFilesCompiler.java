package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyledFile;
import sudoku.grader.submission.SourceFile;

/** Compiles a submission of Java files. */
record JavaFilesCompiler(Javac javac, CompileRequest request) {
    private static final Pattern KITS_PACKAGE = Pattern.compile("\\bpackage\\s+sudoku\\s*;");

    Compilation compile() throws IOException {
        OwnSources own = new OwnSources(javac, request.sources(), request.api().provided());
        if (own.sources().isEmpty()) {
            return new Rejection(Rejection.Cause.NO_SOLVER,
                    new Remark("Nothing was handed in but the classes that the assignment provides."));
        }
        return compile(own.sources(), own.repairs()).with(own.caveats());
    }

    private Compilation compile(List<SourceFile> sources, List<String> repairs) throws IOException {
        List<SourceFile> others = new ArrayList<>();
        List<SourceFile> namedLikeTheKits = new ArrayList<>();
        for (SourceFile source : sources) {
            (hasOnlyTheKitsNames(source) ? namedLikeTheKits : others).add(source);
        }
        if (namedLikeTheKits.isEmpty() || others.isEmpty()) {
            return compile(sources, List.of(), repairs);
        }
        // Mostly they are copies, made to satisfy an IDE. If the rest needs them as they are, they are not.
        Compilation without = compile(others, namedLikeTheKits, repairs);
        return without instanceof Rejection && compile(sources, List.of(), repairs) instanceof Rejection with
                && with.cause() == Rejection.Cause.NAME_CLASH ? with : without;
    }

    private Compilation compile(List<SourceFile> sources, List<SourceFile> leftOut, List<String> repairs) {
        Map<String, byte[]> provided = request.api().provided().classFiles();
        Javac.Output output = javac.compile(sources, provided);
        if (output.error().isPresent()) {
            return output.error().get();
        }
        // A class of such a name could stand in for one of JUnit's, or make the real one pass for the student's own.
        Optional<String> taken = output.classFiles().keySet().stream()
                .filter(name -> isTaken(name) || provided.containsKey(name)).findFirst();
        if (taken.isPresent()) {
            return new Rejection(Rejection.Cause.NAME_CLASH,
                    new Remark("The name " + taken.get() + " is taken by a class of the kit or the JDK."));
        }
        Classes own = new Classes(output.classFiles());
        Classes classes = own.with(new Classes(provided));
        SolverFinder finder = new SolverFinder(classes, List.copyOf(own.all()), List.of(), request);
        Optional<EntryPoint> entry = finder.find();
        if (entry.isEmpty()) {
            return finder.whyNone();
        }
        Screening screening = new Screening(classes, request.api());
        return new Program(screening.classFiles(), entry.get(), List.of(), List.of(),
                sources.stream().map(source -> styled(source, own)).toList(), screening.caveats(),
                Stream.concat(repairs.stream(), leftOut.stream()
                        .map(file -> "Left out " + file.path() + ": a copy of the kit's own class.")).toList())
                .with(finder.caveats())
                .with(leftOut.stream().map(file -> new Caveat(new Remark(file.path(), 0, "The kit's class of this name"
                        + " was used in place of yours. If yours is different, rename it."))).limit(1).toList());
    }

    private boolean hasOnlyTheKitsNames(SourceFile source) throws IOException {
        List<Javac.Declaration> types = KITS_PACKAGE.matcher(source.text()).find() ? javac.typesIn(source) : List.of();
        return !types.isEmpty() && types.stream().map(Javac.Declaration::name).allMatch(JavaFilesCompiler::isTaken);
    }

    private static boolean isTaken(String name) {
        return name.contains(".") && ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null;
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
