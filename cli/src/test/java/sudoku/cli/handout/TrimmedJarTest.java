package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.jvm.CodeLocation;
import tech.tablesaw.api.Table;

class TrimmedJarTest {
    @Test
    void jdepsFindsNothingOfFastutilMissing(@TempDir Path folder) throws IOException {
        Path whole = CodeLocation.of(IntList.class);
        Path trimmed = Files.write(folder.resolve("trimmed.jar"), KitProgram.bytesOf(whole));
        StringWriter report = new StringWriter();
        ToolProvider.findFirst("jdeps").orElseThrow().run(new PrintWriter(report), new PrintWriter(report),
                "--missing-deps", CodeLocation.of(Table.class).toString(), trimmed.toString());

        assertThat(report.toString()).as("tablesaw's other libraries were not given").contains("-> com.google.common");
        assertThat(report.toString().lines()).noneMatch(line -> line.contains("-> it.unimi"));
        assertThat(Files.size(trimmed)).isLessThan(Files.size(whole) / 3);
    }
}
