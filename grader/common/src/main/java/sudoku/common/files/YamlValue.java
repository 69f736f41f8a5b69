package sudoku.common.files;

import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import sudoku.common.errors.BadInputException;

/**
 * A value in a YAML file that remembers its line, so that any mistake can be reported with it. Text is read as it was
 * written: a line of givens that starts with zeros does not turn into a number.
 *
 * @param name what a message calls the value, such as "'points'" or "the file"
 */
public record YamlValue(Path file, String name, Node node) {
    private static final String TRUE = "(?i)true|yes|on";
    private static final String FALSE = "(?i)false|no|off";
    private static final String DECIMAL_NUMBER = "-?\\d*\\.?\\d+";
    /** YAML lets a long number be written as 2_000_000. */
    private static final String UNDERSCORE_BETWEEN_DIGITS = "(?<=\\d)_(?=\\d)";

    /** Reads the text of a file. */
    public static YamlValue parse(Path file, String text) {
        try {
            Node root = new Yaml().compose(new StringReader(text));
            if (root == null) {
                throw new BadInputException(file + " is empty.");
            }
            return new YamlValue(file, "the file", root);
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark().getLine() + 1;
            throw new BadInputException(file + ", line " + line + ": not YAML: " + e.getProblem() + ".");
        } catch (YAMLException e) {
            throw new BadInputException(file + " is not YAML: " + e.getMessage() + ".");
        }
    }

    /** Rejects a misspelt or repeated key, which would otherwise be passed over in silence. */
    public YamlValue withKeys(String... allowed) {
        return withKeys(List.of(allowed));
    }

    /** Rejects any key but these, and any that is repeated. */
    public YamlValue withKeys(List<String> allowed) {
        Set<String> seen = new HashSet<>();
        for (NodeTuple entry : entries()) {
            YamlValue key = new YamlValue(file, "a key", entry.getKeyNode());
            if (!allowed.contains(key.text())) {
                throw key.mistake("'" + key.text() + "' is not one of " + String.join(", ", allowed) + ".");
            }
            if (!seen.add(key.text())) {
                throw key.mistake("'" + key.text() + "' is given twice.");
            }
        }
        return this;
    }

    /** Whether it is {@code []}. */
    public boolean isEmptyList() {
        return node instanceof SequenceNode sequence && sequence.getValue().isEmpty();
    }

    /** Whether it has this key. */
    public boolean has(String key) {
        return find(key).isPresent();
    }

    /** The value under this key, or each of them if it is a list. There are none if the key is absent. */
    public List<YamlValue> oneOrMoreOf(String key) {
        return has(key) ? get(key).oneOrMore() : List.of();
    }

    /** The value under a key, if there is one. */
    public Optional<YamlValue> find(String key) {
        for (NodeTuple entry : entries()) {
            if (isKey(entry, key)) {
                return Optional.of(new YamlValue(file, "'" + key + "'", entry.getValueNode()));
            }
        }
        return Optional.empty();
    }

    /** The value under a key that is required. */
    public YamlValue get(String key) {
        return find(key).orElseThrow(() -> mistake(name + " needs '" + key + "'."));
    }

    /** The items of a list, or this one value as a list of one. */
    public List<YamlValue> oneOrMore() {
        return node instanceof ScalarNode ? List.of(this) : items();
    }

    /** The choice whose name this is. */
    public <T> T oneOf(List<T> choices) {
        for (T choice : choices) {
            if (choice.toString().equals(text())) {
                return choice;
            }
        }
        throw mistake(text() + " is not one of " + choices + ".");
    }

    /** The value of a key that takes true or false; false if it is absent. */
    public boolean flag(String key) {
        if (!has(key)) {
            return false;
        }
        YamlValue value = get(key);
        if (!value.text().matches(TRUE) && !value.text().matches(FALSE)) {
            throw value.mistake("'" + key + "' must be true or false, not " + value.text() + ".");
        }
        return value.text().matches(TRUE);
    }

    /** The items of a list that must have some. */
    public List<YamlValue> items() {
        if (!(node instanceof SequenceNode sequence) || sequence.getValue().isEmpty()) {
            throw mistake(name + " must be a list of one or more items.");
        }
        return sequence.getValue().stream().map(item -> new YamlValue(file, "an item of " + name, item)).toList();
    }

    /** The items of the list under a key; none if it is absent. */
    public List<YamlValue> itemsOf(String key) {
        return has(key) ? get(key).items() : List.of();
    }

    /** The value as it was written. */
    public String text() {
        if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
            throw mistake(name + " must be text or a number.");
        }
        return scalar.getValue().strip();
    }

    /** The value as a number in this range. */
    public double number(double least, double most) {
        String digits = text().replaceAll(UNDERSCORE_BETWEEN_DIGITS, "");
        if (digits.matches(DECIMAL_NUMBER)) {
            double number = Double.parseDouble(digits);
            if (least <= number && number <= most) {
                return number;
            }
        }
        throw mistake(name + " must be a number from " + plain(least) + " to " + plain(most) + ", not " + text() + ".");
    }

    /** The value as a whole number in this range. */
    public int wholeNumber(int least, int most) {
        double number = number(least, most);
        if (number != Math.rint(number)) {
            throw mistake(name + " must be a whole number, not " + text() + ".");
        }
        return (int) number;
    }

    /** The value of a key that takes a whole number, or the default if it is absent. */
    public int wholeNumber(String key, int least, int most, int otherwise) {
        return has(key) ? get(key).wholeNumber(least, most) : otherwise;
    }

    /** A copy in which the key has this value: another {@code YamlValue}, text, a number or a list of those. */
    public YamlValue with(String key, Object value) {
        Yaml yaml = new Yaml();
        Node valueNode = value instanceof YamlValue other ? other.node : yaml.represent(value);
        List<NodeTuple> entries = new ArrayList<>(without(key).entries());
        entries.add(placeOf(key), new NodeTuple(yaml.represent(key), valueNode));
        return withEntries(entries);
    }

    /** A copy with this list under the key; or without the key, if the list is empty. */
    public YamlValue withItems(String key, List<YamlValue> items) {
        if (items.isEmpty()) {
            return without(key);
        }
        List<Node> nodes = items.stream().map(YamlValue::node).toList();
        Node list = new SequenceNode(Tag.SEQ, nodes, DumperOptions.FlowStyle.BLOCK);
        return with(key, new YamlValue(file, key, list));
    }

    /** A copy in which the key's value is changed, if it has one. */
    public YamlValue changing(String key, UnaryOperator<YamlValue> change) {
        return has(key) ? with(key, change.apply(get(key))) : this;
    }

    /** A copy that lacks the key. */
    public YamlValue without(String key) {
        return withEntries(entries().stream().filter(entry -> !isKey(entry, key)).toList());
    }

    /** The value as the text of a file. */
    public String toYaml() {
        StringWriter text = new StringWriter();
        new Yaml().serialize(node, text);
        return text.toString();
    }

    /** A mistake at this value, with its file and line. */
    public BadInputException mistake(String cause) {
        return new BadInputException(file + ", line " + (node.getStartMark().getLine() + 1) + ": " + cause);
    }

    private List<NodeTuple> entries() {
        if (!(node instanceof MappingNode mapping)) {
            throw mistake(name + " must be made of 'key: value' lines.");
        }
        return mapping.getValue();
    }

    /** The index of the key's entry; or if there is none, the index after the last. */
    private int placeOf(String key) {
        List<NodeTuple> entries = entries();
        int place = 0;
        while (place < entries.size() && !isKey(entries.get(place), key)) {
            place++;
        }
        return place;
    }

    private YamlValue withEntries(List<NodeTuple> entries) {
        return new YamlValue(file, name, new MappingNode(Tag.MAP, entries, DumperOptions.FlowStyle.BLOCK));
    }

    private static boolean isKey(NodeTuple entry, String key) {
        return entry.getKeyNode() instanceof ScalarNode scalar && scalar.getValue().equals(key);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
