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
import sudoku.classroom.record.SavedScore;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Names;
import sudoku.common.errors.BadInputException;
import sudoku.grader.submission.Student;

/**
 * Tells which scores in several folders are one student's. Where the folders use the same ids it goes by those. Where
 * they do not, it goes by e-mail address, or else by name.
 */
final class StudentMatcher {
    private final List<TermPart> parts;
    private final Consumer<String> news;
    private final List<Person> people = new ArrayList<>();

    // Everyone who is in the parts that have been added so far, by what they can be recognized by.
    private final Map<String, List<Person>> byId = new HashMap<>();
    private final Map<String, List<Person>> byName = new HashMap<>();
    private final Map<String, List<Person>> byEmail = new HashMap<>();

    /** One student's scores, by the index of the part. */
    private static final class Person {
        private final Map<Integer, SavedScore> scores = new TreeMap<>();

        boolean hasEmail() {
            return scores.values().stream().anyMatch(score -> !score.email().isEmpty());
        }
    }

    private StudentMatcher(List<TermPart> parts, Consumer<String> news) {
        this.parts = parts;
        this.news = news;
    }

    /** Everyone who is in any of the parts. */
    static List<TermStudent> studentsIn(List<TermPart> parts, Consumer<String> news) {
        StudentMatcher matcher = new StudentMatcher(parts, news);
        for (int index = 0; index < parts.size(); index++) {
            matcher.addPart(index);
        }
        matcher.requireOneClass();
        return matcher.people.stream().map(matcher::toStudent).toList();
    }

    private void addPart(int index) {
        TermPart part = parts.get(index);
        boolean usesSameIds = usesSameIds(part);
        if (index > 0 && !usesSameIds) {
            news.accept(part.name() + " has ids of its own, so its students are matched by e-mail address or by name.");
        }
        for (SavedScore score : part.scores()) {
            List<Person> matches = usesSameIds ? matchById(score, part) : matchByEmailOrName(score);
            if (matches.size() > 1 || matches.stream().anyMatch(person -> person.scores.containsKey(index))) {
                throw new BadInputException("Several students could be " + score.student().label() + " of "
                        + part.folder() + ". Grade each assignment with a roster or worksheet that has e-mail"
                        + " addresses.");
            }
            Person person = matches.isEmpty() ? addPerson() : matches.get(0);
            person.scores.put(index, score);
        }
        // This comes last, so that two students of one part are never taken for each other.
        rememberPeopleIn(index);
    }

    private Person addPerson() {
        Person person = new Person();
        people.add(person);
        return person;
    }

    /** Two sites number the same people differently, and then most of those whose names match have other ids. */
    private boolean usesSameIds(TermPart part) {
        if (part.hasOwnIds() || byId.isEmpty()) {
            return false;
        }
        int sameName = 0;
        int sameNameAndId = 0;
        for (SavedScore score : part.scores()) {
            List<Person> withName = byName.getOrDefault(nameOf(score), List.of());
            List<Person> withId = byId.getOrDefault(idOf(score), List.of());
            if (!withName.isEmpty()) {
                sameName++;
            }
            if (!Collections.disjoint(withName, withId)) {
                sameNameAndId++;
            }
        }
        return 2 * sameNameAndId >= sameName;
    }

    private List<Person> matchById(SavedScore score, TermPart part) {
        Student student = score.student();
        List<Person> matches = byId.getOrDefault(idOf(score), List.of());
        for (Person person : matches) {
            for (SavedScore earlier : person.scores.values()) {
                String earlierName = earlier.student().name();
                if (!Names.mayAgree(earlierName, student.name())) {
                    throw new BadInputException(student.id() + " is '" + student.name() + "' in " + part.folder()
                            + ", and '" + earlierName + "' before it. Grade both with the same roster.");
                }
            }
        }
        return matches;
    }

    private List<Person> matchByEmailOrName(SavedScore score) {
        if (byEmail.containsKey(emailOf(score))) {
            return byEmail.get(emailOf(score));
        }
        List<Person> withName = byName.getOrDefault(nameOf(score), List.of());
        if (score.email().isEmpty()) {
            return withName;
        }
        // Someone who has the same name and another address is another student.
        return withName.stream().filter(person -> !person.hasEmail()).toList();
    }

    private void rememberPeopleIn(int index) {
        for (Person person : people) {
            SavedScore score = person.scores.get(index);
            if (score == null) {
                continue;
            }
            if (!parts.get(index).hasOwnIds()) {
                remember(byId, idOf(score), person);
            }
            remember(byName, nameOf(score), person);
            remember(byEmail, emailOf(score), person);
        }
    }

    private static void remember(Map<String, List<Person>> byKey, String key, Person person) {
        if (key.isEmpty()) {
            return;
        }
        List<Person> known = byKey.computeIfAbsent(key, newKey -> new ArrayList<>());
        if (!known.contains(person)) {
            known.add(person);
        }
    }

    /** Folders that share nobody have other ids for the same people, or are of different classes. */
    private void requireOneClass() {
        // Each round adds the parts that share a student with one that is already linked to the first part.
        Set<Integer> linked = new HashSet<>(Set.of(0));
        for (int round = 1; round < parts.size(); round++) {
            for (Person person : people) {
                if (!Collections.disjoint(person.scores.keySet(), linked)) {
                    linked.addAll(person.scores.keySet());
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

    private TermStudent toStudent(Person person) {
        List<Optional<SavedScore>> scores = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            scores.add(Optional.ofNullable(person.scores.get(index)));
        }
        return new TermStudent(parts, scores);
    }

    private static String idOf(SavedScore score) {
        return IdFinder.normalized(score.student().id());
    }

    private static String nameOf(SavedScore score) {
        return Names.sortedWords(score.student().name());
    }

    private static String emailOf(SavedScore score) {
        return score.email().toLowerCase(Locale.ROOT);
    }
}
