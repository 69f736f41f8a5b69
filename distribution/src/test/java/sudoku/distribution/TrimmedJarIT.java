package sudoku.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The build cuts fastutil down to what tablesaw uses. A notebook may call any part of tablesaw. */
class TrimmedJarIT {
    @Test
    void jdepsFindsNothingOfFastutilMissing() throws IOException {
        Path trimmed = builtJar("fastutil-*.jar");
        StringWriter report = new StringWriter();
        ToolProvider.findFirst("jdeps").orElseThrow().run(new PrintWriter(report), new PrintWriter(report),
                "--missing-deps", builtJar("tablesaw-core-*.jar").toString(), trimmed.toString());

        assertThat(report.toString()).as("tablesaw's other libraries were not given").contains("-> com.google.common");
        assertThat(report.toString().lines()).noneMatch(line -> line.contains("-> it.unimi"));
        assertThat(Files.size(trimmed)).as("bytes, of over 20 million in the whole jar").isLessThan(5_000_000);
    }

    private static Path builtJar(String pattern) throws IOException {
        Path folder = Built.CHECKOUT.resolve("cli/target/dependencies");
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, pattern)) {
            return jars.iterator().next();
        }
    }
}
