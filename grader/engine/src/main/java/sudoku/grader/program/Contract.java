package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.cells.code.ClassNames;

/**
 * What an assignment calls in a student's program. Types have their full names, and a part that it lacks is empty.
 *
 * @param solver the interface that a solver implements, and its method
 * @param parameter the type that this method takes
 * @param companion a second interface that some puzzles call, and its method
 * @param claim the annotation in which a solver names its method
 * @param looseNames what a notebook may call a method that stands for a solver, with no class around it
 * @param input a sentence on how the program gets its puzzle
 */
public record Contract(Form form, Call solver, String parameter, Call companion, String claim,
        List<String> looseNames, String input) implements Serializable {
    /** The contract of an assignment with tests alone. */
    public static final Contract NONE = new Contract(Form.NONE, Call.NONE, "", Call.NONE, "", List.of(),
            "It gets all that it needs from its caller.");
    /** The contract of a program that reads standard input. */
    public static final Contract MAIN = new Contract(Form.MAIN, new Call("", "main"), "java.lang.String[]", Call.NONE,
            "", List.of("main"), "It reads its puzzle from System.in, and prints its answer to System.out.");

    private static final Pattern MAIN_METHOD = Pattern.compile("\\bvoid\\s+main\\s*\\(");

    /** The ways in which a program can be given a puzzle. */
    public enum Form { INTERFACE, MAIN, NONE }

    /** A type, and the method of it that is called. */
    public record Call(String type, String method) implements Serializable {
        /** No call. */
        public static final Call NONE = new Call("", "");

        /** The type as a student writes it. */
        public String simpleName() {
            return ClassNames.simpleNameOf(type);
        }

        /** The type as a class file has it. */
        public String internalName() {
            return type.replace('.', '/');
        }
    }

    public Contract {
        looseNames = List.copyOf(looseNames);
    }

    /** The contract of an interface that the assignment provides, whose own methods the grader does not know. */
    public static Contract ofInterface(String type) {
        return new Contract(Form.INTERFACE, new Call(type, ""), "", Call.NONE, "", List.of(), NONE.input);
    }

    /** The names of the methods that the grader calls. */
    public List<String> methods() {
        return Stream.of(solver.method(), companion.method()).filter(name -> !name.isEmpty()).toList();
    }

    /** Whether code that may not even parse looks as if it declares a solver. */
    public boolean seemsToHaveASolver(String code) {
        String name = Pattern.quote(solver.simpleName());
        String implementsIt = "\\bimplements\\b[^{;]{0,200}\\b" + name + "\\b";
        String extendsOne = "\\bextends\\s+\\w*" + name + "\\s*\\{";
        return switch (form) {
            case INTERFACE -> Pattern.compile(implementsIt + "|" + extendsOne).matcher(code).find();
            case MAIN -> MAIN_METHOD.matcher(code).find();
            case NONE -> false;
        };
    }

    /** What to hand in, as a sentence. */
    public String advice() {
        return switch (form) {
            case INTERFACE -> "Hand in a class that implements " + solver.simpleName() + ", as the starter's does.";
            case MAIN -> "Hand in a class with a main method, as the starter's has.";
            case NONE -> "Hand in your copies of the starter's files.";
        };
    }
}
