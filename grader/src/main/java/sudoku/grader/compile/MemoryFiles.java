package sudoku.grader.compile;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import sudoku.grader.intake.SourceFile;

/** Lets javac read a submission from memory and write its classes there. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classFiles = new TreeMap<>();

    MemoryFiles(JavaFileManager disk) {
        super(disk);
    }

    /** The classes written so far, by binary name. */
    Map<String, byte[]> classFiles() {
        return classFiles;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
            FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classFiles.put(name, toByteArray());
                    }
                };
            }
        };
    }

    static JavaFileObject source(SourceFile file) {
        // javac writes the last part of the URI into the class file, from where stack traces take it.
        String fileName = file.path().substring(file.path().lastIndexOf('/') + 1);
        String encoded = URLEncoder.encode(fileName, StandardCharsets.UTF_8).replace("+", "%20");
        return new SimpleJavaFileObject(URI.create("memory:/" + encoded), JavaFileObject.Kind.SOURCE) {
            @Override
            public String getName() {
                return file.path();
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return file.text();
            }

            /** A file is often named after its student, so any file may hold any public class. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info") || fileName.equals(simpleName + kind.extension);
            }
        };
    }
}
