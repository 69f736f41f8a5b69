package sudoku.cells.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ParsedJavaTest {
    @Test
    void theTopLevelTypesAreFoundInAFileThatDoesNotCompile() {
        String text = "package a.b; /* class No { } */ class One { class Inner { int n = } } record Two() { }";

        List<ParsedJava.DeclaredType> types = ParsedJava.ofFile(text).types();

        assertThat(types).extracting(ParsedJava.DeclaredType::fullName).containsExactly("a.b.One", "a.b.Two");
        assertThat(text.substring(types.get(1).start(), types.get(1).end())).isEqualTo("record Two() { }");
    }

    @Test
    void aMovedFileKeepsItsLinesAndLosesTheImportsOfItsOwnPackage() {
        ParsedJava file = ParsedJava.ofFile("// package no;\npackage\nmine;\nimport mine.*;\nimport a.B;\nclass C { }");

        assertThat(file.movedTo("", Set.of("mine"))).isEqualTo("// package no;\n\n\n\nimport a.B;\nclass C { }");
        assertThat(file.movedTo("lab", Set.of("mine"))).startsWith("package lab; // package no;\n\n\n\nimport a.B;");
    }

    @Test
    void theBodiesAreThoseOfTheNamedMethodVariableOrClass() {
        String cell = """
                import java.time.*;
                int one() { return "}".length(); }
                class Two { Two() { one(); } int two() { return 2; } }
                IntSupplier three = () -> 1 + 2;
                int four = 2 * 2""";

        assertThat(ParsedJava.bodiesOf("one", cell)).containsExactly("{ return \"}\".length(); }");
        assertThat(ParsedJava.bodiesOf("Two", cell)).containsExactly("{ one(); }", "{ return 2; }");
        assertThat(ParsedJava.bodiesOf("three", cell)).containsExactly("1 + 2");
        assertThat(ParsedJava.bodiesOf("four", cell)).containsExactly("2 * 2");
        assertThat(ParsedJava.bodiesOf("five", cell)).isEmpty();
    }
}
