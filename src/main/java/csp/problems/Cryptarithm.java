package csp.problems;

import csp.Constraint;
import csp.Domain;
import csp.Problem;
import csp.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An addition such as {@code SEND + MORE = MONEY}, in which each letter stands for a digit of its own and no number
 * starts with 0. Each letter has a variable of its name.
 */
public final class Cryptarithm extends Problem<Integer> {
    /** With at most 20 words of 8 letters, a letter's weight fits in an int. */
    private static final String ADDITION = "[A-Z]{1,8}(\\+[A-Z]{1,8}){0,18}=[A-Z]{1,8}";

    /** The words that are added, and last their sum. */
    private final List<String> words;

    private Cryptarithm(String addition) {
        String compact = addition.replaceAll("\\s", "");
        if (!compact.matches(ADDITION)) {
            throw new IllegalArgumentException("Write a cryptarithm like SEND + MORE = MONEY, with at most 20 words of"
                    + " at most 8 capitals. This is: " + addition);
        }
        words = List.of(compact.split("[+=]"));
        for (String letter : String.join("", words).chars().distinct().mapToObj(Character::toString).toList()) {
            boolean leads = words.stream().anyMatch(word -> word.length() > 1 && word.startsWith(letter));
            variable(letter, Domain.range(leads ? 1 : 0, 9));
        }
        require(Constraint.allDifferent(variables()));
    }

    /** The model with one sum, in which each letter is weighted by the places where it stands. */
    public static Cryptarithm asOneSum(String addition) {
        Cryptarithm problem = new Cryptarithm(addition);
        Map<Variable, Integer> weights = new LinkedHashMap<>();
        for (int column = 0; column < problem.width(); column++) {
            problem.addColumn(column, (int) Math.pow(10, column), weights);
        }
        problem.requireZero(weights);
        return problem;
    }

    /** The model with a sum for each column, and variables c1, c2 and so on for the carries, from the right. */
    public static Cryptarithm byColumns(String addition) {
        Cryptarithm problem = new Cryptarithm(addition);
        for (int column = 0; column < problem.width(); column++) {
            Map<Variable, Integer> weights = new LinkedHashMap<>();
            if (column > 0) {
                weights.put(problem.named("c" + column), 1);
            }
            problem.addColumn(column, 1, weights);
            if (column < problem.width() - 1) {
                weights.put(problem.variable("c" + (column + 1), Domain.range(0, problem.words.size() - 2)), -10);
            }
            problem.requireZero(weights);
        }
        return problem;
    }

    private int width() {
        return words.stream().mapToInt(String::length).max().orElseThrow();
    }

    /** Adds the weight to each letter of a column, counted from 0 at the right, and takes it from the sum's letter. */
    private void addColumn(int column, int weight, Map<Variable, Integer> weights) {
        for (int index = 0; index < words.size(); index++) {
            int place = words.get(index).length() - 1 - column;
            if (place >= 0) {
                weights.merge(named(words.get(index).substring(place, place + 1)),
                        index == words.size() - 1 ? -weight : weight, Integer::sum);
            }
        }
    }

    private void requireZero(Map<Variable, Integer> weights) {
        require(Constraint.sum(List.copyOf(weights.keySet()), List.copyOf(weights.values()), 0));
    }
}
