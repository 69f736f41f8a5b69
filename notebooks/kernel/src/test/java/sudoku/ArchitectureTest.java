package sudoku;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which package may use which. It is in the kernel's module, since that one sees them all. */
class ArchitectureTest {
    private static final JavaClasses KIT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("sudoku");

    @Test
    void theStudentApiStandsAlone() {
        mayUseOnly("sudoku");
    }

    @Test
    void theLibraryIsInLayers() {
        mayUseOnly("sudoku.internal");
        mayUseOnly("sudoku.methods", "sudoku");
        mayUseOnly("sudoku.fast", "sudoku");
        mayUseOnly("sudoku.draw", "sudoku");
        mayUseOnly("sudoku.logic", "sudoku", "sudoku.methods", "sudoku.fast", "sudoku.draw");
        mayUseOnly("sudoku.puzzles", "sudoku", "sudoku.internal", "sudoku.fast", "sudoku.logic", "javax.xml.stream");
    }

    @Test
    void theChildNeedsNothingThatIsNotOnItsClassPath() {
        mayUseOnly("sudoku.grader.run.child", "sudoku", "sudoku.draw", "sudoku.puzzles", "org.junit..");
    }

    /** The child's package is no stage: any of them may name what the child is sent, or throws. */
    @Test
    void noStageOfTheGraderKnowsALaterOne() {
        List<String> stages = List.of("intake", "compile", "run", "recognise", "diagnose", "judge", "report", "store");
        for (int stage = 0; stage < stages.size(); stage++) {
            for (String later : stages.subList(stage + 1, stages.size())) {
                noClasses().that().resideInAPackage("sudoku.grader." + stages.get(stage) + "..")
                        .should().dependOnClassesThat().resideInAPackage("sudoku.grader." + later)
                        .check(KIT);
            }
        }
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {
        slices().matching("(**)").should().beFreeOfCycles().check(KIT);
    }

    private static void mayUseOnly(String user, String... others) {
        classes().that().resideInAPackage(user)
                .should().onlyDependOnClassesThat(resideInAnyPackage(others).or(resideInAnyPackage(user, "java..")))
                .check(KIT);
    }
}
