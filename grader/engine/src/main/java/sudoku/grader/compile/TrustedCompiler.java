package sudoku.grader.compile;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.common.errors.BadInputException;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.program.Rejection;

/** Compiles an instructor's own classes. They are trusted, so this happens in the caller's JVM. */
public final class TrustedCompiler {
    private TrustedCompiler() {
    }

    /**
     * The class files of sources that may use the library and these other classes.
     *
     * @param what the sources, as the subject of a sentence
     */
    public static Map<String, byte[]> compile(String what, List<SourceFile> sources, Map<String, byte[]> classes)
            throws IOException {
        Javac.Output output = new Javac(List.of(CodeLocation.ofLibrary())).compile(sources, classes);
        output.error().map(Rejection::remark).ifPresent(error -> {
            throw new BadInputException(what + " must compile. " + error.file() + ", line " + error.line() + ": "
                    + error.text());
        });
        return output.classFiles();
    }

    /** The same sources, with those that have no package in JShell's own. Every line keeps its number. */
    public static List<SourceFile> forNotebooks(List<SourceFile> sources) {
        return sources.stream().map(source -> source.text().substring(JavaText.lengthBeforeCode(source.text()))
                .matches("(?s)package\\s.*") ? source : new SourceFile(source.path(), "package REPL; " + source.text()))
                .toList();
    }

    /** The binary names of the classes that implement an interface, and that can be made with no argument. */
    public static List<String> implementing(Class<?> type, Map<String, byte[]> classFiles) {
        Classes classes = new Classes(classFiles);
        return classes.all().stream().filter(each -> classes.implementsInFull(each, Type.getInternalName(type)))
                .filter(Classes::hasPlainConstructor).map(Classes::binaryName).toList();
    }

    /** Whether the type has a public method of this name that takes a string and returns one. */
    public static boolean hasMethodOnText(String type, String name, Map<String, byte[]> classFiles) {
        return new Classes(classFiles).methodsOf(type.replace('.', '/')).anyMatch(method -> method.name.equals(name)
                && method.desc.equals("(Ljava/lang/String;)Ljava/lang/String;")
                && (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC);
    }
}
