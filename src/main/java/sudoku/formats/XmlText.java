package sudoku.formats;

import java.io.IOException;
import java.util.Optional;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** XML, a tag at a time. It is read with no DTD, and so with no entity by which it could name other files or swell. */
public final class XmlText {
    private final TextLines text;
    private final XMLStreamReader xml;
    private int depth;

    /** Reads text that {@linkplain TextLines#startsAsXml starts as XML}. */
    public XmlText(TextLines text) throws IOException {
        this.text = text;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // A notice of copyright may use an entity from the DTD. That is no reason to refuse the puzzle.
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        try {
            xml = factory.createXMLStreamReader(text.rest());
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
    }

    /** Moves to the next tag, unless the outermost element has ended. */
    public boolean next() throws IOException {
        if (depth == 0 && xml.isEndElement()) {
            return false;
        }
        try {
            do {
                xml.next();
            } while (!xml.isStartElement() && !xml.isEndElement());
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
        depth += xml.isStartElement() ? 1 : -1;
        return true;
    }

    /** Whether this tag starts an element of that name. */
    public boolean starts(String element) {
        return xml.isStartElement() && xml.getLocalName().equals(element);
    }

    /** Whether this tag ends an element of that name. */
    public boolean ends(String element) {
        return xml.isEndElement() && xml.getLocalName().equals(element);
    }

    /** An attribute of the element that starts here. */
    public Optional<String> attribute(String name) {
        return Optional.ofNullable(xml.getAttributeValue(null, name)).map(TextLines::plain);
    }

    /** Reads the element that starts here, which has only text in it. */
    public String content() throws IOException {
        StringBuilder content = new StringBuilder();
        try {
            while (xml.next() != XMLStreamReader.END_ELEMENT) {
                if (!xml.isCharacters()) {
                    throw text.mistake(line(), "There should be only text here.");
                }
                content.append(xml.getText());
            }
        } catch (XMLStreamException e) {
            throw damaged(e);
        }
        depth--;
        return TextLines.plain(content.toString()).strip();
    }

    /** The line of the file that this tag ends on. */
    public long line() {
        return text.number() + xml.getLocation().getLineNumber();
    }

    private IOException damaged(XMLStreamException cause) {
        Location place = cause.getLocation();
        return text.mistake(text.number() + (place == null ? 1 : Math.max(1, place.getLineNumber())),
                "The XML is damaged. " + cause.getMessage().replaceFirst("(?s).*Message: ", ""));
    }
}
