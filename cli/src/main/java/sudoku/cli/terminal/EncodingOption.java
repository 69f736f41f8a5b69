package sudoku.cli.terminal;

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
public final class EncodingOption {
    private final Set<String> told = ConcurrentHashMap.newKeySet();

    @Spec
    private CommandSpec spec;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the text files that are not Unicode, such as"
            + " windows-1252 or Shift_JIS. Default: what each seems to be, which is then named.")
    private String encoding;

    /** A decoder that tells of each file once, on standard error. */
    public TextDecoder decoder() {
        return decoder(sentence -> spec.commandLine().getErr().println(TerminalText.of(sentence)));
    }

    /** A decoder that tells of each file once. */
    public TextDecoder decoder(Consumer<String> news) {
        return new TextDecoder(charset(), sentence -> {
            if (told.add(sentence)) {
                news.accept(sentence);
            }
        });
    }

    private Optional<Charset> charset() {
        if (encoding == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Charset.forName(encoding));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--encoding needs a name such as windows-1252 or Shift_JIS, not '" + encoding
                    + "'.");
        }
    }
}
