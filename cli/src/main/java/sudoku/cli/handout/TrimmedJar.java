package sudoku.cli.handout;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.jvm.Jars;

/** A jar cut down to the classes that another jar's code can reach. It suits only code that loads none by name. */
final class TrimmedJar {
    private final Set<String> named = new HashSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();

    private TrimmedJar() {
    }

    static byte[] of(Path jar, Path user) throws IOException {
        TrimmedJar trimmed = new TrimmedJar();
        Jars.read(user).values().forEach(trimmed::noteClassesNamedIn);
        return trimmed.copyFrom(jar);
    }

    private byte[] copyFrom(Path jar) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile whole = new ZipFile(jar.toFile()); ZipOutputStream copy = new ZipOutputStream(bytes)) {
            // The manifest names the licence.
            waiting.addFirst("META-INF/MANIFEST.MF");
            while (!waiting.isEmpty()) {
                ZipEntry entry = whole.getEntry(waiting.remove());
                if (entry != null) {
                    byte[] file = whole.getInputStream(entry).readAllBytes();
                    copy.putNextEntry(new ZipEntry(entry.getName()));
                    copy.write(file);
                    if (entry.getName().endsWith(".class")) {
                        noteClassesNamedIn(file);
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    // A remapper is shown every class name in a class file, wherever it stands.
    private void noteClassesNamedIn(byte[] classFile) {
        new ClassReader(classFile).accept(new ClassRemapper(new ClassNode(), new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                if (named.add(name)) {
                    waiting.add(name + ".class");
                }
                return name;
            }
        }), 0);
    }
}
