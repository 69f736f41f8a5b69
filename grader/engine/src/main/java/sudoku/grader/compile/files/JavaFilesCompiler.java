package sudoku.grader.compile.files;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.ParsedJava;
import sudoku.cells.code.SourceFile;
import sudoku.grader.compile.classes.Classes;
import sudoku.grader.compile.javac.Javac;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.Contract;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/**
 * Compiles a submission of Java files. It chooses which files go to javac, and tries again with others until as much
 * as can be compiled is.
 */
public record JavaFilesCompiler(Javac javac, CompileRequest request) {
    /** Compiles the files as they are; and if their package gets in the way, in the starter's package. */
    public Compilation compile() {
        Compilation asHandedIn = compileOwnPartOf(request.sources(), List.of());
        SourceMove move = new SourceMove(request);
        if (!move.mayMend(asHandedIn)) {
            return asHandedIn;
        }
        Compilation moved = compileOwnPartOf(move.movedSources(), List.of(SourceMove.REPAIR));
        return SourceMove.filesCompiledIn(moved) >= SourceMove.filesCompiledIn(asHandedIn) ? moved : asHandedIn;
    }

    private Compilation compileOwnPartOf(List<SourceFile> sources, List<String> earlierRepairs) {
        OwnSources own = OwnSources.among(sources, request.api().provided());
        if (own.sources().isEmpty()) {
            return new Rejection(Rejection.Cause.NO_SOLVER,
                    new Remark("Nothing was handed in but the classes that the assignment provides."));
        }
        List<String> repairs = new ArrayList<>(earlierRepairs);
        repairs.addAll(own.repairs());
        Compilation result = compileWithoutCopiesOfTheKit(own.sources(), repairs);
        return result.with(own.caveatsOn(result));
    }

    /** A file that has only the names of the kit's classes is mostly a copy, made to satisfy an IDE. */
    private Compilation compileWithoutCopiesOfTheKit(List<SourceFile> sources, List<String> repairs) {
        ChosenFiles all = new ChosenFiles(sources, List.of(), List.of(), new BrokenFiles(), repairs);
        List<SourceFile> copies = sources.stream().filter(this::hasOnlyTheKitsNames).toList();
        List<SourceFile> others = sources.stream().filter(source -> !copies.contains(source)).toList();
        if (copies.isEmpty() || others.isEmpty()) {
            return compileAllThatCan(all);
        }
        Compilation without = compileAllThatCan(new ChosenFiles(others, List.of(), copies, new BrokenFiles(), repairs));
        // If the rest needs them as they are, they are no copies, and their names are the trouble.
        if (without instanceof Rejection && compileJust(all) instanceof Rejection clash
                && clash.cause() == Rejection.Cause.NAME_CLASH) {
            return clash;
        }
        return without;
    }

    /** Sets aside one file after another, until the rest compile. */
    private Compilation compileAllThatCan(ChosenFiles files) {
        List<SourceFile> rest = new ArrayList<>(files.own());
        Compilation whole = compileWithAnyMissingFiles(files);
        Compilation part = whole;
        while (part instanceof Rejection error && rest.size() > 1 && files.broken().setAside(error, rest)) {
            part = compileJust(files.with(rest, starterFilesNotAmong(rest)));
        }
        if (part != whole && part instanceof Program program && canEarnPoints(program.entry(), rest, files.broken())) {
            return part;
        }
        return whole;
    }

    /** Whether there is still a solver, or a class that the tests may call. */
    private boolean canEarnPoints(EntryPoint entry, List<SourceFile> rest, BrokenFiles broken) {
        boolean hasASolver = !entry.solver().isEmpty() && !entry.empty()
                && broken.errorIn(ClassNames.simpleNameOf(entry.solver())).isEmpty();
        boolean hasAClassOfTheStarter = starterFilesNotAmong(rest).size() < starterFilesNotAmong(List.of()).size();
        return hasASolver || !entry.rivals().isEmpty() || hasAClassOfTheStarter;
    }

    /** Students often hand in only the files that they changed. */
    private Compilation compileWithAnyMissingFiles(ChosenFiles files) {
        Compilation alone = compileJust(files);
        List<SourceFile> missing = mayNeedMoreFiles(alone) ? starterFilesNotAmong(files.own()) : List.of();
        if (missing.isEmpty()) {
            return alone;
        }
        Compilation whole = compileJust(files.with(files.own(), missing));
        boolean blamesTheStarter = whole instanceof Rejection error
                && files.own().stream().noneMatch(file -> file.path().equals(error.remark().file()));
        return blamesTheStarter ? alone : whole;
    }

    /** Where there are only tests, they may call any file of the starter, even one that the student's do not. */
    private boolean mayNeedMoreFiles(Compilation alone) {
        if (alone instanceof Rejection rejection) {
            return rejection.cause() == Rejection.Cause.COMPILE_ERROR;
        }
        return request.contract().form() == Contract.Form.NONE;
    }

    private Compilation compileJust(ChosenFiles files) {
        return new ChosenFilesCompiler(javac, request, files).compile();
    }

    private List<SourceFile> starterFilesNotAmong(List<SourceFile> sources) {
        Set<String> declared = new HashSet<>(request.api().provided().simpleNames());
        for (SourceFile source : sources) {
            declared.addAll(ParsedJava.ofFile(source.text()).simpleNames());
        }
        return request.starter().stream().filter(file -> !file.isNotebook() && !declared.contains(file.className()))
                .toList();
    }

    private boolean hasOnlyTheKitsNames(SourceFile source) {
        if (!JavaText.packageOf(source.text()).equals("sudoku")) {
            return false;
        }
        List<ParsedJava.DeclaredType> types = ParsedJava.ofFile(source.text()).types();
        return !types.isEmpty()
                && types.stream().allMatch(type -> Classes.isTheKitsOrTheJdks(type.fullName(), request.api()));
    }
}
