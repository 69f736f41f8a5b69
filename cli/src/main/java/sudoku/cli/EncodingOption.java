package sudoku.cli;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TerminalText;

/** The option by which a command is told the encoding of files that are not UTF-8. */
final class EncodingOption {
    private final Set<String> told = ConcurrentHashMap.newKeySet();

    @Spec
    private CommandSpec spec;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the text files that are not Unicode, such as"
            + " windows-1252 or Shift_JIS. Default: what each seems to be, which is then named.")
    private String encoding;

    /** A decoder that tells of each file once, on standard error. */
    TextDecoder decoder() {
        return decoder(sentence -> spec.commandLine().getErr().println(TerminalText.of(sentence)));
    }

    /** A decoder that tells of each file once. */
    TextDecoder decoder(Consumer<String> news) {
        try {
            return new TextDecoder(Optional.ofNullable(encoding).map(Charset::forName), sentence -> {
                if (told.add(sentence)) {
                    news.accept(sentence);
                }
            });
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--encoding needs a name such as windows-1252 or Shift_JIS, not '" + encoding
                    + "'.");
        }
    }
}
