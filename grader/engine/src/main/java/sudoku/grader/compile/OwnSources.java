package sudoku.grader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Provided;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/** A student's Java files, without their copies of the classes that the assignment provides. */
final class OwnSources {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+([\\w.]+)\\h*;");

    private final Javac javac;
    private final Provided provided;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Remark> changed = new ArrayList<>();
    private final List<Remark> moved = new ArrayList<>();

    OwnSources(Javac javac, List<SourceFile> handedIn, Provided provided) throws IOException {
        this.provided = provided;
        this.javac = javac;
        for (SourceFile source : inTheProvidedPackage(handedIn)) {
            keepOwnPartOf(source, typesIn(source));
        }
    }

    /** What is said of a student's copy that is not as it was handed out. */
    static String ofAChangedCopy(String type) {
        return "The assignment's own " + type + " was used in place of your changed copy.";
    }

    /** A file that has nothing else is left out. In any other the copies are blanked, to keep its line numbers. */
    List<SourceFile> sources() {
        return sources;
    }

    /** A sentence on each copy that the student had changed. */
    List<String> repairs() {
        return changed.stream().map(Remark::text).toList();
    }

    /** A class that only has the name of a provided one can cost points only by keeping the work from running. */
    List<Caveat> caveatsOn(Compilation compilation) {
        List<Remark> remarks = new ArrayList<>(changed);
        if (compilation instanceof Rejection) {
            remarks.addAll(moved);
        }
        return remarks.stream().map(Caveat::new).toList();
    }

    /** A student who moved everything, the provided classes too, to one package of their own is moved back. */
    private List<SourceFile> inTheProvidedPackage(List<SourceFile> handedIn) throws IOException {
        Set<String> own = packagesOf(handedIn);
        Set<String> wanted = packagesOf(provided.sources());
        boolean hasACopy = false;
        for (SourceFile source : handedIn) {
            hasACopy |= typesIn(source).stream().map(type -> ClassNames.simpleNameOf(type.name()))
                    .anyMatch(provided.simpleNames()::contains);
        }
        if (!hasACopy || own.size() != 1 || wanted.size() != 1 || own.equals(wanted)) {
            return handedIn;
        }
        String name = wanted.iterator().next();
        return handedIn.stream().map(source -> new SourceFile(source.path(),
                (name.isEmpty() ? "" : "package " + name + "; ") + PACKAGE.matcher(source.text()).replaceFirst("")))
                .toList();
    }

    private static Set<String> packagesOf(List<SourceFile> files) {
        return files.stream().map(file -> PACKAGE.matcher(file.text()).results().findFirst()
                .map(found -> found.group(1)).orElse("")).collect(Collectors.toSet());
    }

    /** A file that does not so much as name a provided class need not be parsed. */
    private List<Javac.Declaration> typesIn(SourceFile source) throws IOException {
        return provided.simpleNames().stream().anyMatch(source.text()::contains) ? javac.typesIn(source) : List.of();
    }

    private void keepOwnPartOf(SourceFile source, List<Javac.Declaration> types) {
        StringBuilder text = new StringBuilder(source.text());
        int copies = 0;
        for (Javac.Declaration type : types) {
            String name = ClassNames.simpleNameOf(type.name());
            if (provided.classFiles().containsKey(type.name())) {
                copies++;
                int end = type.end() < type.start() ? text.length() : type.end();
                String copy = text.substring(type.start(), end);
                text.replace(type.start(), end, copy.chars().mapToObj(symbol -> symbol == '\n' ? "\n" : " ")
                        .collect(Collectors.joining()));
                if (!provided.has(copy)) {
                    changed.add(new Remark(source.path(), 0, ofAChangedCopy(name)));
                }
            } else if (provided.simpleNames().contains(name)) {
                moved.add(new Remark(source.path(), 0, type.name() + " is not the assignment's own " + name
                        + ", since it is in another package. Keep the starter's packages."));
            }
        }
        if (copies == 0 || copies < types.size()) {
            sources.add(new SourceFile(source.path(), text.toString()));
        }
    }
}
