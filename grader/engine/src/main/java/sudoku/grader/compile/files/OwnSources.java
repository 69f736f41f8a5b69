package sudoku.grader.compile.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.ParsedJava;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Provided;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;

/** A student's Java files, without their copies of the classes that the assignment provides. */
final class OwnSources {
    private final Provided provided;
    private final List<SourceFile> sources = new ArrayList<>();
    private final List<Remark> changedCopies = new ArrayList<>();
    private final List<Remark> namesakes = new ArrayList<>();

    private OwnSources(Provided provided) {
        this.provided = provided;
    }

    static OwnSources among(List<SourceFile> handedIn, Provided provided) {
        OwnSources own = new OwnSources(provided);
        for (SourceFile source : own.inTheProvidedPackage(handedIn)) {
            own.keepOwnPartOf(source);
        }
        return own;
    }

    /** A file that has nothing but copies is left out. In any other they are blanked, to keep its line numbers. */
    List<SourceFile> sources() {
        return sources;
    }

    /** A sentence on each copy that the student had changed. */
    List<String> repairs() {
        return changedCopies.stream().map(Remark::text).toList();
    }

    /** A class that only has the name of a provided one can cost points only by keeping the work from running. */
    List<Caveat> caveatsOn(Compilation compilation) {
        List<Remark> remarks = new ArrayList<>(changedCopies);
        if (compilation instanceof Rejection) {
            remarks.addAll(namesakes);
        }
        return remarks.stream().map(Caveat::new).toList();
    }

    /** A student who moved everything, the provided classes too, to one package of their own is moved back. */
    private List<SourceFile> inTheProvidedPackage(List<SourceFile> handedIn) {
        Set<String> own = SourceFile.packagesOf(handedIn);
        Set<String> wanted = SourceFile.packagesOf(provided.sources());
        if (own.size() != 1 || wanted.size() != 1 || own.equals(wanted)
                || handedIn.stream().noneMatch(this::declaresAProvidedName)) {
            return handedIn;
        }
        String target = wanted.iterator().next();
        List<SourceFile> moved = new ArrayList<>();
        for (SourceFile source : handedIn) {
            moved.add(new SourceFile(source.path(), ParsedJava.ofFile(source.text()).movedTo(target, own)));
        }
        return moved;
    }

    private boolean declaresAProvidedName(SourceFile source) {
        return typesIn(source).stream().anyMatch(type -> provided.simpleNames().contains(type.simpleName()));
    }

    /** A file that does not so much as name a provided class need not be parsed. */
    private List<ParsedJava.DeclaredType> typesIn(SourceFile source) {
        return provided.isMentionedIn(source.text()) ? ParsedJava.ofFile(source.text()).types() : List.of();
    }

    private void keepOwnPartOf(SourceFile source) {
        List<ParsedJava.DeclaredType> types = typesIn(source);
        StringBuilder text = new StringBuilder(source.text());
        int copies = 0;
        for (ParsedJava.DeclaredType type : types) {
            if (provided.classFiles().containsKey(type.fullName())) {
                copies++;
                if (!provided.has(text.substring(type.start(), type.end()))) {
                    changedCopies.add(new Remark(source.path(), 0, Provided.remarkOnAChangedCopy(type.simpleName())));
                }
                JavaText.blank(text, type.start(), type.end());
            } else if (provided.simpleNames().contains(type.simpleName())) {
                String why = type.fullName() + " is not the assignment's own " + type.simpleName()
                        + ", since it is in another package. Keep the starter's packages.";
                namesakes.add(new Remark(source.path(), 0, why));
            }
        }
        if (copies == 0 || copies < types.size()) {
            sources.add(new SourceFile(source.path(), text.toString()));
        }
    }
}
