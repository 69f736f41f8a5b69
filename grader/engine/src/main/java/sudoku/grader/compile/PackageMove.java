package sudoku.grader.compile;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import sudoku.cells.code.ClassNames;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Statement;

/**
 * Moves a student's classes into the starter's package, where the instructor's tests look for them. A notebook can
 * have no package, and an IDE readily adds one. They all move together, and so still reach each other's members.
 */
final class PackageMove extends Remapper {
    private final Map<String, String> newNames = new HashMap<>();

    private PackageMove(Collection<String> classes, String target) {
        super(Opcodes.ASM9);
        classes.forEach(name ->
                newNames.put(name, (target.isEmpty() ? "" : target + ".") + ClassNames.simpleNameOf(name)));
    }

    /** The program, moved if it and the starter each have one package, and share the name of a class. */
    static Program intoTheStartersPackage(Program program, Collection<String> ownClasses, CompileRequest request) {
        Set<String> from = ownClasses.stream().map(PackageMove::packageOf).collect(Collectors.toSet());
        Set<String> to = request.starterPackages();
        if (from.size() != 1 || to.size() != 1 || from.equals(to)
                || ownClasses.stream().map(ClassNames::simpleNameOf).noneMatch(request.starterClasses()::contains)) {
            return program;
        }
        PackageMove move = new PackageMove(ownClasses, to.iterator().next());
        boolean clashes = move.newNames.values().stream()
                .anyMatch(name -> Classes.isTheKitsOrTheJdks(name, request.api())
                        || program.classFiles().containsKey(name));
        return clashes ? program : move.applyTo(program);
    }

    @Override
    public String map(String internalName) {
        return moved(internalName.replace('/', '.')).replace('.', '/');
    }

    private Program applyTo(Program program) {
        Map<String, byte[]> classFiles = new HashMap<>();
        program.classFiles().forEach((name, classFile) -> {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(classFile).accept(new ClassRemapper(writer, this), 0);
            classFiles.put(moved(name), writer.toByteArray());
        });
        EntryPoint entry = program.entry();
        return new Program(classFiles, new EntryPoint(moved(entry.solver()), moved(entry.companion()), entry.claim(),
                        entry.name(), entry.description(), entry.empty(), entry.rivals(), entry.idleStarter()),
                program.statements().stream().map(each -> new Statement(moved(each.className()), each.offset(),
                        each.line(), each.variables(), each.role(), each.guardsCode(), each.runsTheSolver())).toList(),
                program.lateChanges(), program.styled(), program.caveats(), program.repairs());
    }

    private String moved(String binaryName) {
        return newNames.getOrDefault(binaryName, binaryName);
    }

    private static String packageOf(String binaryName) {
        return binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
    }
}
