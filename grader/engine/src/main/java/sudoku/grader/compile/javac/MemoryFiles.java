package sudoku.grader.compile.javac;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.xml.stream.Location;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;

/** Lets javac read sources and classes from memory, and write its classes there. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> given;
    private final Map<String, byte[]> written = new TreeMap<>();

    /** Takes the classes to add to the class path, by binary name. */
    MemoryFiles(JavaFileManager disk, Map<String, byte[]> given) {
        super(disk);
        this.given = given;
    }

    /** The classes written so far, by binary name. */
    Map<String, byte[]> written() {
        return written;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds,
            boolean recurse) throws IOException {
        List<JavaFileObject> files = new ArrayList<>();
        if (location == StandardLocation.CLASS_PATH) {
            for (String name : given.keySet()) {
                if (ClassNames.packageOf(name).equals(packageName)) {
                    files.add(new ClassFile(name));
                }
            }
        }
        // Javac takes the first class of a name, and an assignment's own csp.Variable must go before the library's.
        super.list(location, packageName, kinds, recurse).forEach(files::add);
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile ? file.getName() : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
            FileObject sibling) {
        return new ClassFile(name);
    }

    /** A class that is read from those given, or written to the others. */
    private final class ClassFile extends SimpleJavaFileObject {
        private final String name;

        ClassFile(String name) {
            super(URI.create("memory:/class"), Kind.CLASS);
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(given.get(name));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    written.put(name, toByteArray());
                }
            };
        }
    }

    /** A source file for javac. */
    static final class Source extends SimpleJavaFileObject {
        private final SourceFile file;

        // Javac writes the last part of the URI into the class file, from where stack traces take it.
        Source(SourceFile file) {
            super(URI.create("memory:/" + URLEncoder.encode(file.name(), StandardCharsets.UTF_8).replace("+", "%20")),
                    Kind.SOURCE);
            this.file = file;
        }

        SourceFile file() {
            return file;
        }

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
            return !simpleName.endsWith("-info") || file.name().equals(simpleName + kind.extension);
        }
    }
}
