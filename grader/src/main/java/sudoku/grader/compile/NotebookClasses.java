package sudoku.grader.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.run.child.Job;

/** A notebook reaches javac as one class, with its cells inside. This makes up for two ways in which that differs. */
final class NotebookClasses {
    private static final String PREFIX = Job.NOTEBOOK_CLASS + "$";
    /** As the notebook's reader writes it: the declaration, and a mark where it ends. */
    private static final Pattern VAR = Pattern.compile("static\nvar (\\w+)(.*?)/\\*var\\*/", Pattern.DOTALL);

    private NotebookClasses() {
    }

    /** A cell may say {@code var}, and a field may not. So javac is asked each one's type, as of a local variable. */
    static SourceFile withTypesForVar(SourceFile notebook, Javac javac) throws IOException {
        String text = notebook.text();
        for (Matcher field = VAR.matcher(text); field.find(); field = VAR.matcher(text)) {
            String name = field.group(1);
            String before = text.substring(0, field.start());
            String after = text.substring(field.end());
            String trial = before + "static Object " + name + "; static { var $asked" + field.group(2) + " }"
                    + VAR.matcher(after).replaceAll("static Object $1;");
            String type = typeOfAsked(javac.inquiry(new SourceFile(notebook.path(), trial))).orElse("var");
            text = before + "static\n" + type + " " + name + field.group(2) + after;
        }
        return new SourceFile(notebook.path(), text, notebook.origins());
    }

    private static Optional<String> typeOfAsked(JavacTask task) throws IOException {
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        return Optional.ofNullable(new TreePathScanner<String, Void>() {
            @Override
            public String visitVariable(VariableTree variable, Void unused) {
                return variable.getName().contentEquals("$asked")
                        ? String.valueOf(Trees.instance(task).getTypeMirror(getCurrentPath())) : null;
            }

            @Override
            public String reduce(String one, String other) {
                return one == null ? other : one;
            }
        }.scan(unit, null)).filter(type -> !type.contains("<any>") && !type.equals("null"));
    }

    /** Gives each class of the notebook the name that it has there, by which an instructor's tests know it. */
    static Map<String, byte[]> unnested(Map<String, byte[]> classFiles) {
        Remapper names = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                boolean named = name.startsWith(PREFIX) && !Character.isDigit(name.charAt(PREFIX.length()));
                return named ? name.substring(PREFIX.length()) : name;
            }
        };
        Map<String, byte[]> renamed = new TreeMap<>();
        classFiles.forEach((name, classFile) -> {
            ClassNode node = new ClassNode();
            new ClassReader(classFile).accept(new ClassRemapper(node, names), 0);
            node.innerClasses.removeIf(inner -> Job.NOTEBOOK_CLASS.equals(inner.outerName));
            ClassWriter writer = new ClassWriter(0);
            node.accept(writer);
            renamed.put(names.map(name), writer.toByteArray());
        });
        return renamed;
    }
}
