package sudoku.grader.program;

import java.util.List;
import java.util.Map;

/**
 * A submission that is ready to run.
 *
 * @param classFiles the bytes of each class, by its binary name
 * @param statements those of a notebook that may matter to the solver, in the order of the page
 * @param checks those of a lesson; none for other work
 * @param lateChanges a line of each cell that changes a solver or an answer above it, the last cell first
 * @param styled the code that counts for style
 * @param repairs what was left out to compile it, for the student
 */
public record Program(Map<String, byte[]> classFiles, EntryPoint entry, List<Statement> statements,
        List<CompiledCheck> checks, List<Integer> lateChanges, List<StyledFile> styled, List<Caveat> caveats,
        List<String> repairs) implements Compilation {
    public Program {
        classFiles = Map.copyOf(classFiles);
        statements = List.copyOf(statements);
        checks = List.copyOf(checks);
        lateChanges = List.copyOf(lateChanges);
        styled = List.copyOf(styled);
        caveats = List.copyOf(caveats);
        repairs = List.copyOf(repairs);
    }

    /** A program that is no lesson. */
    public Program(Map<String, byte[]> classFiles, EntryPoint entry, List<Statement> statements,
            List<Integer> lateChanges, List<StyledFile> styled, List<Caveat> caveats, List<String> repairs) {
        this(classFiles, entry, statements, List.of(), lateChanges, styled, caveats, repairs);
    }

    @Override
    public Program with(List<Caveat> more) {
        return new Program(classFiles, entry, statements, checks, lateChanges, styled,
                Caveat.joined(caveats, more), repairs);
    }
}
