package sudoku.formats;

import java.io.IOException;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** OpenSudoku's XML, which has each puzzle in the {@code data} of a {@code game} element. */
final class OpenSudokuFormat implements Format {
    private final TextLines text;
    private final XMLStreamReader xml;
    private int depth;
    private boolean ended;

    OpenSudokuFormat(TextLines text) throws IOException {
        this.text = text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Without a DTD there are no entities, by which a file could name other files or swell without bound.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            xml = factory.createXMLStreamReader(text.rest());
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
    }

    @Override
    public Optional<Givens> next() throws IOException {
        try {
            while (!ended) {
                xml.next();
                if (xml.isEndElement()) {
                    ended = --depth == 0;
                } else if (xml.isStartElement()) {
                    depth++;
                    if (xml.getLocalName().equals("game")) {
                        return Optional.of(game());
                    }
                }
            }
            return Optional.empty();
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
    }

    private Givens game() throws IOException {
        long line = text.number() + xml.getLocation().getLineNumber();
        String data = xml.getAttributeValue(null, "data");
        if (data == null) {
            throw text.mistake(line, "This game has no data.");
        }
        return new Givens(line, TextLines.plain(data));
    }

    private IOException damaged(XMLStreamException cause) {
        int line = cause.getLocation() == null ? 1 : Math.max(1, cause.getLocation().getLineNumber());
        return text.mistake(text.number() + line,
                "The XML is damaged. " + cause.getMessage().replaceFirst("(?s).*Message: ", ""));
    }
}
