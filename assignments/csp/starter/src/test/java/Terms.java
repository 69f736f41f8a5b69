import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up terms, and judges timetables by the hand-out's rules. */
final class Terms {
    private Terms() {
    }

    /** Up to four courses, and up to eight bookings in one of a few shapes. */
    static Term small(Random random) {
        int days = 2 + random.nextInt(3);
        int hours = 1 + random.nextInt(8 / days);
        boolean crowded = hours == 4;
        List<Room> rooms = List.of(new Room("R1", 30), new Room("R2", 20)).subList(0, days * hours > 4 ? 1 : 2);
        List<Course> courses = IntStream.rangeClosed(1, crowded ? 4 : 1 + random.nextInt(4)).mapToObj(number ->
                course(number, 1 + random.nextInt(3), crowded || random.nextInt(4) > 0 ? 1 : 2, random)).toList();
        List<Term.DayOff> daysOff = Stream.generate(() -> dayOff(1, days, random)).limit(random.nextInt(days))
                .distinct().toList();
        int first = random.nextInt(2);
        List<Term.Sequel> sequels = courses.size() == 1 || random.nextInt(3) > 0 ? List.of()
                : List.of(new Term.Sequel(courses.get(first), courses.get(1 - first)));
        return new Term(courses, rooms, days, hours, 1 + random.nextInt(3), daysOff, sequels);
    }

    /** Six groups with ten courses each, in five days. There are rooms enough, but a group's days are full. */
    static Term large(Random random) {
        List<Course> courses = IntStream.rangeClosed(1, 60)
                .mapToObj(number -> course(number, 1 + random.nextInt(20), 1 + number % 6, random)).toList();
        List<Room> rooms = IntStream.rangeClosed(1, 5)
                .mapToObj(number -> new Room("R" + number, 40 - 5 * number)).toList();
        List<Term.DayOff> daysOff = IntStream.rangeClosed(1, 4)
                .mapToObj(teacher -> dayOff(teacher, 5, random)).toList();
        List<Term.Sequel> sequels = IntStream.range(0, 2)
                .mapToObj(index -> new Term.Sequel(courses.get(index), courses.get(index + 6))).toList();
        return new Term(courses, rooms, 5, 4, 2, daysOff, sequels);
    }

    /** The first rule that the timetable breaks. It has a booking for each of the term's courses, in order. */
    static Optional<String> brokenRule(Term term, List<Booking> timetable) {
        List<String> broken = new ArrayList<>();
        for (int index = 0; index < timetable.size() && broken.isEmpty(); index++) {
            Course course = term.courses().get(index);
            Booking booking = timetable.get(index);
            if (booking.room().seats() < course.students()) {
                broken.add(course + " does not fit in its room");
            } else if (term.daysOff().contains(new Term.DayOff(course.teacher(), booking.day()))) {
                broken.add(course + " is on its teacher's day off");
            } else if (IntStream.range(0, index + 1).filter(other -> timetable.get(other).day() == booking.day()
                    && term.courses().get(other).group().equals(course.group())).count() > term.mostADay()) {
                broken.add(course.group() + " has too many courses on day " + booking.day());
            }
            for (int other = 0; other < index; other++) {
                clash(term, term.courses().get(other), timetable.get(other), course, booking).ifPresent(broken::add);
            }
        }
        return broken.stream().findFirst();
    }

    static String inWords(Term term) {
        StringJoiner words = new StringJoiner("; ");
        term.courses().forEach(course -> words.add("%s has teacher %s, group %s and %s students"
                .formatted(course, course.teacher(), course.group(), course.students())));
        term.rooms().forEach(room -> words.add(room + " has " + room.seats() + " seats"));
        words.add(term.days() + " days of " + term.hours() + " hours").add("at most " + term.mostADay() + " a day");
        term.daysOff().forEach(off -> words.add(off.teacher() + " is off on day " + off.day()));
        term.sequels().forEach(sequel -> words.add(sequel.second() + " is the sequel of " + sequel.first()));
        return words.toString();
    }

    private static Course course(int number, int teacher, int group, Random random) {
        return new Course("C" + number, "T" + teacher, "G" + group, 10 + 10 * random.nextInt(3));
    }

    private static Term.DayOff dayOff(int teacher, int days, Random random) {
        return new Term.DayOff("T" + teacher, 1 + random.nextInt(days));
    }

    private static Optional<String> clash(Term term, Course a, Booking ofA, Course b, Booking ofB) {
        if (ofA.day() >= ofB.day() && term.sequels().contains(new Term.Sequel(a, b))
                || ofB.day() >= ofA.day() && term.sequels().contains(new Term.Sequel(b, a))) {
            return Optional.of("the sequel is not on a later day");
        } else if (ofA.day() != ofB.day() || ofA.hour() != ofB.hour()) {
            return Optional.empty();
        }
        String shared = ofA.room().equals(ofB.room()) ? "room" : a.teacher().equals(b.teacher()) ? "teacher"
                : a.group().equals(b.group()) ? "group" : "";
        return shared.isEmpty() ? Optional.empty() : Optional.of(a + " and " + b + " need one " + shared + " at once");
    }
}
