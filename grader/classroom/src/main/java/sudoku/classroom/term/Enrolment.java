package sudoku.classroom.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudoku.classroom.record.Standing;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Names;
import sudoku.common.errors.BadInputException;

/**
 * Tells which rows of several folders are one student's. Where the folders use the same ids it goes by those. Where
 * they do not, it goes by e-mail address, or else by name.
 */
final class Enrolment {
    private final List<TermPart> parts;
    private final Consumer<String> news;
    private final List<Person> people = new ArrayList<>();

    /** One student's rows, by the number of the part. */
    private static final class Person {
        private final Map<Integer, Standing> rows = new TreeMap<>();
    }

    private Enrolment(List<TermPart> parts, Consumer<String> news) {
        this.parts = parts;
        this.news = news;
    }

    /** Everyone who is in any of the parts. */
    static List<TermStudent> of(List<TermPart> parts, Consumer<String> news) {
        Enrolment enrolment = new Enrolment(parts, news);
        IntStream.range(0, parts.size()).forEach(enrolment::add);
        enrolment.requireOneClass();
        return enrolment.people.stream().map(person -> new TermStudent(parts, IntStream.range(0, parts.size())
                .mapToObj(index -> Optional.ofNullable(person.rows.get(index))).toList())).toList();
    }

    /** Folders that share nobody have other ids for the same people, or are of different classes. */
    private void requireOneClass() {
        Set<Integer> linked = new HashSet<>(Set.of(0));
        for (int round = 1; round < parts.size(); round++) {
            for (Person person : people) {
                if (!Collections.disjoint(person.rows.keySet(), linked)) {
                    linked.addAll(person.rows.keySet());
                }
            }
        }
        for (int index = 1; index < parts.size(); index++) {
            if (!linked.contains(index)) {
                throw new BadInputException(parts.get(index).folder() + " shares no student with "
                        + parts.get(0).folder() + ", so each student would get 0 in one of them. Grade both with the"
                        + " same roster, and name each file after its student's id there.");
            }
        }
    }

    private void add(int index) {
        TermPart part = parts.get(index);
        Map<String, List<Person>> byId = peopleBy(Enrolment::idOf, other -> !parts.get(other).hasOwnIds());
        Map<String, List<Person>> byName = peopleBy(Enrolment::nameOf, any -> true);
        Map<String, List<Person>> byEmail = peopleBy(Enrolment::emailOf, any -> true);
        boolean sharesIds = !part.hasOwnIds() && !byId.isEmpty() && sharesIds(part, byId, byName);
        if (index > 0 && !sharesIds) {
            news.accept(part.name() + " has ids of its own, so its students are matched by e-mail address or by name.");
        }
        for (Standing row : part.scores()) {
            List<Person> matches = sharesIds ? withId(row, byId, part) : byEmail.getOrDefault(emailOf(row),
                    byName.getOrDefault(nameOf(row), List.of()).stream().filter(person -> emailOf(row).isEmpty()
                            || person.rows.values().stream().allMatch(other -> emailOf(other).isEmpty())).toList());
            if (matches.size() > 1 || matches.stream().anyMatch(person -> person.rows.containsKey(index))) {
                throw new BadInputException("Several students could be " + row.student().label() + " of "
                        + part.folder() + ". Grade each assignment with a roster or worksheet that has e-mail"
                        + " addresses.");
            }
            if (matches.isEmpty()) {
                people.add(new Person());
            }
            (matches.isEmpty() ? people.get(people.size() - 1) : matches.get(0)).rows.put(index, row);
        }
    }

    /** Two sites number the same people differently, and then more names match than ids do. */
    private static boolean sharesIds(TermPart part, Map<String, List<Person>> byId, Map<String, List<Person>> byName) {
        long sameName = part.scores().stream().filter(row -> byName.containsKey(nameOf(row))).count();
        long sameBoth = part.scores().stream().filter(row -> byName.getOrDefault(nameOf(row), List.of()).stream()
                .anyMatch(byId.getOrDefault(idOf(row), List.of())::contains)).count();
        return 2 * sameBoth >= sameName;
    }

    private static List<Person> withId(Standing row, Map<String, List<Person>> byId, TermPart part) {
        List<Person> matches = byId.getOrDefault(idOf(row), List.of());
        matches.stream().flatMap(person -> person.rows.values().stream()).map(other -> other.student().name())
                .filter(name -> !Names.mayAgree(name, row.student().name())).findFirst().ifPresent(name -> {
                    throw new BadInputException(row.student().id() + " is '" + row.student().name() + "' in "
                            + part.folder() + ", and '" + name + "' before it. Grade both with the same roster.");
                });
        return matches;
    }

    private Map<String, List<Person>> peopleBy(Function<Standing, String> key, IntPredicate isPartUsed) {
        Map<String, List<Person>> found = new HashMap<>();
        for (Person person : people) {
            person.rows.keySet().stream().filter(isPartUsed::test).map(person.rows::get).map(key).distinct()
                    .filter(text -> !text.isEmpty())
                    .forEach(text -> found.computeIfAbsent(text, none -> new ArrayList<>()).add(person));
        }
        return found;
    }

    private static String idOf(Standing row) {
        return Ids.essenceOf(row.student().id());
    }

    private static String nameOf(Standing row) {
        return Names.key(row.student().name());
    }

    private static String emailOf(Standing row) {
        return row.email().toLowerCase(Locale.ROOT);
    }
}
