package sudoku.draw;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Reads a drawing's SVG with a real XML parser, so a test fails too if it is not well formed. */
final class SvgLayers {
    private SvgLayers() {
    }

    /** The text of each element in the named layer; a shape has empty text. */
    static List<String> layer(Drawing drawing, String name) throws XPathExpressionException {
        NodeList elements = (NodeList) XPathFactory.newInstance().newXPath().evaluate("//*[@class='" + name + "']/*",
                new InputSource(new StringReader(drawing.toSvg())), XPathConstants.NODESET);
        return IntStream.range(0, elements.getLength()).mapToObj(i -> elements.item(i).getTextContent()).toList();
    }
}
