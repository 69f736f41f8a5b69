package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.intake.SourceFile;

/** Compiles a submission of Java files. */
record JavaFilesCompiler(Javac javac, CompileRequest request) {
    private static final Pattern KITS_PACKAGE = Pattern.compile("\\bpackage\\s+sudoku\\s*;");

    Compilation compile() throws IOException {
        List<SourceFile> own = new ArrayList<>();
        List<SourceFile> namedLikeTheKits = new ArrayList<>();
        for (SourceFile source : request.sources()) {
            (hasOnlyTheKitsNames(source) ? namedLikeTheKits : own).add(source);
        }
        if (namedLikeTheKits.isEmpty() || own.isEmpty()) {
            return compile(request.sources(), List.of());
        }
        // Mostly they are copies, made to satisfy an IDE. If the rest needs them as they are, they are not.
        Compilation without = compile(own, namedLikeTheKits);
        return without instanceof Rejection && compile(request.sources(), List.of()) instanceof Rejection with
                && with.cause() == Rejection.Cause.NAME_CLASH ? with : without;
    }

    private Compilation compile(List<SourceFile> sources, List<SourceFile> leftOut) {
        Javac.Output output = javac.compile(sources);
        if (output.error().isPresent()) {
            return output.error().get();
        }
        // A class of such a name could stand in for one of JUnit's, or make the real one pass for the student's own.
        Optional<String> taken = output.classFiles().keySet().stream().filter(JavaFilesCompiler::isTaken).findFirst();
        if (taken.isPresent()) {
            return new Rejection(Rejection.Cause.NAME_CLASH, new Remark("The name " + taken.get()
                    + " is taken by a class of the kit or the JDK."));
        }
        Classes classes = new Classes(output.classFiles());
        SolverFinder finder = new SolverFinder(classes, List.copyOf(classes.all()), List.of(), request);
        Optional<EntryPoint> entry = finder.find();
        if (entry.isEmpty()) {
            return finder.whyNone();
        }
        Screening screening = new Screening(classes);
        return new Program(screening.classFiles(), entry.get(), List.of(), List.of(),
                sources.stream().map(source -> styled(source, classes)).toList(), screening.caveats(),
                leftOut.stream().map(file -> "Left out " + file.path() + ": a copy of the kit's own class.").toList())
                .with(finder.caveats())
                .with(leftOut.stream().map(file -> new Caveat(new Remark(file.path(), 0, "The kit's class of this name"
                        + " was used in place of yours. If yours is different, rename it."))).limit(1).toList());
    }

    private boolean hasOnlyTheKitsNames(SourceFile source) throws IOException {
        List<String> types = KITS_PACKAGE.matcher(source.text()).find() ? javac.typesIn(source) : List.of();
        return !types.isEmpty() && types.stream().allMatch(JavaFilesCompiler::isTaken);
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
