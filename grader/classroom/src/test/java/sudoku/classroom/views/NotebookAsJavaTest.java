package sudoku.classroom.views;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.classroom.copies.SharedCode;
import sudoku.grader.loading.Assignments;

class NotebookAsJavaTest {
    static Stream<SourceFile> notebooks() {
        SourceFile odd = NotebookFile.of(Stream.of("package mine;\nimport java.util.*\n%time 1",
                "var a = new int[] {1, 2}",
                "static int b = 2; int[] c = {1}, d = {2};\nif (b > 1) { b++; } else if (b < 0) { b--; }",
                "<T> List<T> none() throws Exception { return List.of(); }\nnew Object() { }.toString() // so",
                "sealed interface S { } record R(int x) implements S { }; do { } while (false);")
                .map(NotebookCell::ofCode).toList()).sourceFiles("odd.ipynb").get(0);
        return Stream.concat(Stream.of(odd), SharedCode.of(Assignments.named("csp")).stream()
                .filter(SourceFile::isNotebook));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("notebooks")
    void javacParsesItAndTheCodeComesBackWhole(SourceFile notebook) throws IOException {
        String java = NotebookAsJava.of(notebook);
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();

        ((JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, errors, null, null,
                List.of(new SimpleJavaFileObject(Path.of("A.java").toUri(), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return java;
                    }
                }))).parse();

        assertThat(errors.getDiagnostics()).as(notebook.path()).isEmpty();
        assertThat(JavaText.words(NotebookAsJava.original("a.java", java).text())).as("nothing is added or lost")
                .isEqualTo(JavaText.words(notebook.text()));
    }
}
