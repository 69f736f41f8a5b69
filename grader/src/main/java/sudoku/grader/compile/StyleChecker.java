package sudoku.grader.compile;

import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.ConfigurationLoader;
import com.puppycrawl.tools.checkstyle.PropertiesExpander;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import com.puppycrawl.tools.checkstyle.api.Configuration;
import com.puppycrawl.tools.checkstyle.api.FileSetCheck;
import com.puppycrawl.tools.checkstyle.api.FileText;
import com.puppycrawl.tools.checkstyle.api.Violation;
import java.io.File;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.xml.sax.InputSource;
import sudoku.grader.intake.SourceFile;

/** Checkstyle, on sources in memory. Its {@link Checker} reads only files, so that only sets the checks up. */
final class StyleChecker {
    private final List<FileSetCheck> checks = new ArrayList<>();

    /** Takes the XML of a rule set. */
    StyleChecker(String rules) throws CheckstyleException {
        Configuration configuration = ConfigurationLoader.loadConfiguration(new InputSource(new StringReader(rules)),
                new PropertiesExpander(new Properties()), ConfigurationLoader.IgnoredModulesOptions.OMIT);
        Checker checker = new Checker() {
            @Override
            public void addFileSetCheck(FileSetCheck check) {
                super.addFileSetCheck(check);
                checks.add(check);
            }
        };
        checker.setModuleClassLoader(Checker.class.getClassLoader());
        checker.configure(configuration);
        // A rule that cannot work on any file must fail here, and not be held against a student.
        File sample = new File("Sample.java");
        for (FileSetCheck check : checks) {
            check.beginProcessing("UTF-8");
            try {
                check.process(sample, new FileText(sample, List.of("class Sample { }")));
            } catch (RuntimeException e) {
                throw new CheckstyleException(check.getClass().getSimpleName() + " fails on an empty class.", e);
            }
        }
    }

    List<StyleFault> check(List<SourceFile> sources) {
        List<StyleFault> faults = new ArrayList<>();
        for (SourceFile source : sources) {
            File file = new File(source.name().replaceFirst("(\\.java)?$", ".java"));
            // A notebook's own class has a name that is ours, and that would break the rule on names.
            FileText text = new FileText(file, source.text().replace("$Notebook", "Notebook").lines().toList());
            try {
                for (FileSetCheck check : checks) {
                    check.process(file, text).forEach(violation -> faults.add(faultOf(source, violation)));
                }
            } catch (CheckstyleException | RuntimeException | StackOverflowError e) {
                faults.add(new StyleFault("Unreadable", new Remark(source.path(), 0,
                        "Checkstyle cannot read this file. Look for very deep nesting.")));
            }
        }
        return faults;
    }

    private static StyleFault faultOf(SourceFile source, Violation violation) {
        return new StyleFault(violation.getSourceName().replaceAll(".*\\.|Check$", ""),
                new Remark(source.path(), violation.getLineNo(), violation.getViolation()));
    }
}
