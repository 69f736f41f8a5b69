package sudoku.grader.assignment;

import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import sudoku.grader.errors.BadInputException;

/**
 * A value in a YAML file that remembers its line, so that any mistake can be reported with it. Text is read as it was
 * written: a line of givens that starts with zeros does not turn into a number.
 */
record YamlValue(Path file, String name, Node node) {
    static YamlValue parse(Path file, String text) {
        try {
            Node root = new Yaml().compose(new StringReader(text));
            if (root == null) {
                throw new BadInputException(file + " is empty.");
            }
            return new YamlValue(file, "the file", root);
        } catch (MarkedYAMLException e) {
            throw new BadInputException(
                    file + ", line " + (e.getProblemMark().getLine() + 1) + ": not YAML: " + e.getProblem() + ".");
        } catch (YAMLException e) {
            throw new BadInputException(file + " is not YAML: " + e.getMessage() + ".");
        }
    }

    /** Rejects a misspelt or repeated key, which would otherwise be passed over in silence. */
    YamlValue withKeys(String... allowed) {
        Set<String> seen = new HashSet<>();
        for (NodeTuple entry : entries()) {
            YamlValue key = new YamlValue(file, "a key", entry.getKeyNode());
            if (!List.of(allowed).contains(key.text())) {
                throw key.mistake("'" + key.text() + "' is not one of " + String.join(", ", allowed) + ".");
            }
            if (!seen.add(key.text())) {
                throw key.mistake("'" + key.text() + "' is given twice.");
            }
        }
        return this;
    }

    Optional<YamlValue> find(String key) {
        return entries().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode scalar && scalar.getValue().equals(key))
                .findFirst()
                .map(entry -> new YamlValue(file, "'" + key + "'", entry.getValueNode()));
    }

    YamlValue get(String key) {
        return find(key).orElseThrow(() -> mistake(name + " needs '" + key + "'."));
    }

    /** The items of a list, or this one value as a list of one. */
    List<YamlValue> oneOrMore() {
        return node instanceof ScalarNode ? List.of(this) : items();
    }

    /** The choice whose name this is. */
    <T> T oneOf(List<T> choices) {
        return choices.stream().filter(choice -> choice.toString().equals(text())).findFirst()
                .orElseThrow(() -> mistake(text() + " is not one of " + choices + "."));
    }

    /** The value of a key that takes true or false; false if it is absent. */
    boolean flag(String key) {
        Optional<YamlValue> value = find(key);
        if (value.isPresent() && !value.get().text().matches("(?i)true|false|yes|no|on|off")) {
            throw value.get().mistake("'" + key + "' must be true or false, not " + value.get().text() + ".");
        }
        return value.isPresent() && value.get().text().matches("(?i)true|yes|on");
    }

    List<YamlValue> items() {
        if (!(node instanceof SequenceNode sequence) || sequence.getValue().isEmpty()) {
            throw mistake(name + " must be a list of one or more items.");
        }
        return sequence.getValue().stream().map(item -> new YamlValue(file, "an item of " + name, item)).toList();
    }

    String text() {
        if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
            throw mistake(name + " must be text or a number.");
        }
        return scalar.getValue().strip();
    }

    double number(double least, double most) {
        String text = text();
        if (!text.matches("\\d*\\.?\\d+") || Double.parseDouble(text) < least || Double.parseDouble(text) > most) {
            throw mistake(name + " must be a number from " + plain(least) + " to " + plain(most) + ", not " + text
                    + ".");
        }
        return Double.parseDouble(text);
    }

    int wholeNumber(int least, int most) {
        double number = number(least, most);
        if (number != Math.rint(number)) {
            throw mistake(name + " must be a whole number, not " + text() + ".");
        }
        return (int) number;
    }

    /** The value of a key that takes a whole number, or the default if it is absent. */
    int wholeNumber(String key, int least, int most, int otherwise) {
        return find(key).map(value -> value.wholeNumber(least, most)).orElse(otherwise);
    }

    BadInputException mistake(String cause) {
        return new BadInputException(file + ", line " + (node.getStartMark().getLine() + 1) + ": " + cause);
    }

    private List<NodeTuple> entries() {
        if (!(node instanceof MappingNode mapping)) {
            throw mistake(name + " must be made of 'key: value' lines.");
        }
        return mapping.getValue();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
