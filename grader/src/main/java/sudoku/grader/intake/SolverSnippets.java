package sudoku.grader.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.grader.intake.Snippet.Kind;

/** Picks from a notebook the last definition of its solver, and what that needs. The rest is scratch work. */
final class SolverSnippets {
    /** The kernel's own functions and puzzles, which are for trying things out. */
    private static final String TRIAL = "\\b(replay|display|tryOnProblems|solvableProblems|sideBySide|tableOf|chart"
            + "|logChart)\\(|\\b(Lesson\\d|PROBLEM_\\d|PROBLEMS|FIGURE_1)\\b|\\.solve\\s*\\(";
    private static final String UNQUALIFIED = "(?<![.\\w])";
    private static final String END_OF_A_TYPE =
            "(\\b(int|long|boolean|char|byte|short|double|float|var|[A-Z]\\w{0,40}[a-z]\\w{0,40})|\\w>+|\\[])";
    private static final String CHANGING_CALL =
            "\\.(add|addAll|put|putAll|putIfAbsent|set|push|offer|append|merge|compute\\w*|remove\\w*|clear|sort)\\(";
    /** What may follow a name in a statement that changes what it stands for. */
    private static final String CHANGE = "[\\w\\s.\"'\\[\\]()]{0,200}?([-+*/|&^]?=(?!=)|\\+\\+|--|"
            + CHANGING_CALL + ")";

    private final List<Snippet> current = new ArrayList<>();
    private final Map<Snippet, Set<String>> words = new IdentityHashMap<>();
    private final Set<Snippet> needed = Collections.newSetFromMap(new IdentityHashMap<>());
    private Snippet solver;
    /** Methods that can only be there to set things up: the solver does not call them, and they return nothing. */
    private List<Snippet> setUpMethods;

    private SolverSnippets(List<Snippet> all) {
        for (Snippet snippet : all) {
            current.removeIf(earlier -> earlier.isReplacedBy(snippet));
            current.add(snippet);
            words.put(snippet, JavaText.words(snippet.code()));
        }
    }

    /** The snippets in the notebook's order; none if it has no solver. Any type with one of the names is kept too. */
    static List<Snippet> of(List<Snippet> all, Set<String> alsoWanted) {
        return new SolverSnippets(all).pick(alsoWanted);
    }

    private List<Snippet> pick(Set<String> alsoWanted) {
        Optional<Snippet> last = lastSolver();
        if (last.isEmpty()) {
            return List.of();
        }
        solver = last.get();
        current.stream().filter(snippet -> snippet.kind() == Kind.TYPE && (alsoWanted.contains(snippet.names().get(0))
                || !isSolver(snippet) && words.get(snippet).contains("SolutionCounter"))).forEach(this::need);
        need(solver);
        setUpMethods = current.stream().filter(snippet -> snippet.kind() == Kind.METHOD && !needed.contains(snippet)
                && has(snippet, "^[\\w\\s]*\\bvoid\\b") && !has(snippet, TRIAL)).toList();
        for (int before = 0; before < needed.size();) {
            before = needed.size();
            current.stream().filter(this::fillsSomethingNeeded).toList().forEach(this::need);
        }
        current.stream().filter(snippet -> snippet.kind() == Kind.IMPORT && isUseful(snippet)).forEach(needed::add);
        return current.stream().filter(needed::contains).toList();
    }

    private Optional<Snippet> lastSolver() {
        List<Snippet> solvers = new ArrayList<>();
        for (Snippet type : current) {
            if (type.kind() == Kind.TYPE && (isSolver(type) || solvers.stream().anyMatch(parent -> Pattern.compile(
                    "\\bextends\\s+" + Pattern.quote(parent.names().get(0)) + "\\b").matcher(type.code()).find()))) {
                solvers.add(type);
            }
        }
        return solvers.stream().reduce((earlier, later) -> later);
    }

    private static boolean isSolver(Snippet type) {
        return JavaText.SOLVER.matcher(type.code()).find();
    }

    private void need(Snippet snippet) {
        if (needed.add(snippet)) {
            current.stream().filter(other -> isUsedBy(other, snippet)).forEach(this::need);
        }
    }

    /** A scratch variable called board is not what a method means by its own parameter of that name. */
    private boolean isUsedBy(Snippet declaration, Snippet user) {
        return declaration.names().stream().filter(words.get(user)::contains).map(Pattern::quote)
                .anyMatch(name -> switch (declaration.kind()) {
                    case VARIABLE -> has(user, UNQUALIFIED + name + "\\b(?!\\s*\\()") && !hasOwnVariable(user, name);
                    case METHOD -> has(user, UNQUALIFIED + name + "\\s*\\(") && !hasOwnMethod(user, name);
                    default -> true;
                });
    }

    private static boolean hasOwnVariable(Snippet user, String name) {
        return has(user, END_OF_A_TYPE + "\\s+" + name + "\\s*[=;,:)]|\\b" + name + "\\s*->");
    }

    private static boolean hasOwnMethod(Snippet user, String name) {
        return user.kind() == Kind.TYPE && has(user, "(void|" + END_OF_A_TYPE + ")\\s+" + name + "\\s*\\(");
    }

    /** Whether it is a statement that writes to something needed, after that is declared: itself, or by a call. */
    private boolean fillsSomethingNeeded(Snippet statement) {
        if (statement.kind() != Kind.STATEMENT || needed.contains(statement) || has(statement, TRIAL)
                || has(statement, "\\bnew\\s+" + Pattern.quote(solver.names().get(0)) + "\\b")) {
            return false;
        }
        List<Snippet> callees = setUpMethods.stream().filter(method -> isUsedBy(method, statement)).toList();
        return current.subList(0, current.indexOf(statement)).stream()
                .filter(target -> needed.contains(target) && target.kind() != Kind.METHOD)
                .flatMap(target -> target.names().stream())
                .filter(name -> Stream.concat(Stream.of(statement), callees.stream())
                        .anyMatch(snippet -> words.get(snippet).contains(name)))
                .map(Pattern::quote)
                .anyMatch(name -> writes(statement, name) || has(statement, "^" + name + "\\.\\w+\\(\\s*\\)\\s*(;|$)")
                        || callees.stream().anyMatch(callee -> fills(callee, statement, name)));
    }

    /** One that is handed a table and prints nothing can only be there to fill it. */
    private static boolean fills(Snippet method, Snippet call, String name) {
        return writes(method, name)
                || has(call, "[(,]\\s*" + name + "\\b") && !has(method, "System\\.out|\\bprintf\\(");
    }

    private static boolean writes(Snippet snippet, String name) {
        if (hasOwnVariable(snippet, name)) {
            return false;
        }
        // What is inside square brackets only says where.
        String code = snippet.code().replaceAll("\\[[^\\[\\]]*]", "[]")
                .replaceAll("\\[[^\\[\\]]*\\[][^\\[\\]]*]", "[]");
        return Pattern.compile(UNQUALIFIED + name + "(?=\\s*[-+*/|&^=.\\[])" + CHANGE + "|\\b(Arrays|Collections)\\."
                + "(fill|setAll|sort|addAll|shuffle)\\(\\s*" + name + "\\b").matcher(code).find();
    }

    /** An import of a library that only scratch cells use would not compile. */
    private boolean isUseful(Snippet imported) {
        String name = imported.code().substring(imported.code().lastIndexOf('.') + 1).replaceAll("[\\s;]", "");
        return name.equals("*") ? has(imported, "^import\\s+(static\\s+)?(javax?|sudoku(?!\\.(kernel|grader)))\\.")
                : needed.stream().anyMatch(user -> user.kind() != Kind.IMPORT && words.get(user).contains(name));
    }

    private static boolean has(Snippet snippet, String pattern) {
        return Pattern.compile(pattern).matcher(snippet.code()).find();
    }
}
