package sudoku.puzzles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.formats.TextLines;
import sudoku.formats.XmlText;

/** The XML of webpbn: each {@code puzzle} has two lists of {@code clues}, with a {@code count} for each run. */
final class WebpbnXml {
    private final TextLines text;
    private final XmlText xml;

    WebpbnXml(TextLines text) throws IOException {
        this.text = text;
        xml = new XmlText(text);
    }

    /** The next puzzle, or nothing at the end of the set. */
    Optional<NonogramDraft> next() throws IOException {
        while (xml.next()) {
            if (xml.starts("puzzle")) {
                return Optional.of(puzzle());
            }
        }
        return Optional.empty();
    }

    private NonogramDraft puzzle() throws IOException {
        long start = xml.line();
        String usualColour = xml.attribute("defaultcolor").orElse("black");
        Set<String> colours = new HashSet<>();
        List<ClueLine> rows = new ArrayList<>();
        List<ClueLine> columns = new ArrayList<>();
        List<ClueLine> side = rows;
        List<String> runs = new ArrayList<>();
        while (xml.next() && !xml.ends("puzzle")) {
            if (xml.starts("clues")) {
                side = xml.attribute("type").orElse("").equals("columns") ? columns : rows;
            } else if (xml.starts("count")) {
                colours.add(xml.attribute("color").orElse(usualColour));
                runs.add(xml.content());
            } else if (xml.ends("line")) {
                side.add(new ClueLine(xml.line(), runs.isEmpty() ? "0" : String.join(" ", runs)));
                runs.clear();
            }
        }
        if (colours.size() > 1) {
            throw text.mistake(start, "This nonogram has colours, and only black and white ones can be solved.");
        } else if (rows.isEmpty() || columns.isEmpty()) {
            throw text.mistake(start, "This nonogram lacks the clues of its rows or of its columns.");
        }
        return NonogramDraft.of(text, start, columns.size(), rows.size(), rows, columns);
    }
}
