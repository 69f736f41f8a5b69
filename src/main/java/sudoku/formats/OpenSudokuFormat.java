package sudoku.formats;

import java.io.IOException;
import java.util.Optional;

/** OpenSudoku's XML, which has each puzzle in the {@code data} of a {@code game} element. */
final class OpenSudokuFormat implements Format {
    private final TextLines text;
    private final XmlText xml;

    OpenSudokuFormat(TextLines text) throws IOException {
        this.text = text;
        xml = new XmlText(text);
    }

    @Override
    public Optional<Givens> next() throws IOException {
        while (xml.next()) {
            if (xml.starts("game")) {
                long line = xml.line();
                String data = xml.attribute("data").orElseThrow(() -> text.mistake(line, "This game has no data."));
                return Optional.of(new Givens(line, data));
            }
        }
        return Optional.empty();
    }
}
