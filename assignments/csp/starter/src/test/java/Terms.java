import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes up terms, and judges timetables by the hand-out's rules. */
final class Terms {
    private Terms() {
    }

    /** One to four courses in two days. */
    static Term small(Random random) {
        List<Course> courses = IntStream.rangeClosed(1, 1 + random.nextInt(4)).mapToObj(number -> new Course("C"
                + number,
                "T" + (1 + random.nextInt(3)), "G" + (1 + random.nextInt(4) / 3), 10 + 10 * random.nextInt(3)))
                        .toList();
        boolean twoRooms = random.nextBoolean();
        List<Term.Sequel> sequels = courses.size() == 1 || random.nextInt(3) > 0 ? List.of()
                : List.of(random.nextBoolean() ? new Term.Sequel(courses.get(0), courses.get(1))
                        : new Term.Sequel(courses.get(1), courses.get(0)));
        return new Term(courses, List.of(new Room("R1", 30), new Room("R2", 20)).subList(0, twoRooms ? 2 : 1), 2,
                twoRooms ? 2 : 3, 1 + random.nextInt(2),
                random.nextInt(3) > 0 ? List.of() : List.of(new Term.DayOff("T1", 1 + random.nextInt(2))), sequels);
    }

    /** Six groups with eight courses each, in five days. There are rooms enough, but a group's days are nearly full. */
    static Term large(Random random) {
        List<Course> courses = IntStream.range(0, 48).mapToObj(index -> new Course("C" + (index + 1),
                "T" + (1 + random.nextInt(16)), "G" + (1 + index % 6), 10 + 10 * random.nextInt(3))).toList();
        List<Room> rooms = IntStream.rangeClosed(1, 5).mapToObj(number -> new Room("R" + number, 40 - 5 * number))
                .toList();
        return new Term(courses, rooms, 5, 4, 2,
                IntStream.rangeClosed(1, 4).mapToObj(number -> new Term.DayOff("T" + number, 1 + random.nextInt(5)))
                        .toList(),
                IntStream.range(0, 2).mapToObj(index -> new Term.Sequel(courses.get(index), courses.get(index + 6)))
                        .toList());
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
        return term.courses().stream().map(course -> "%s (teacher %s, group %s, %s students)"
                .formatted(course, course.teacher(), course.group(), course.students()))
                .collect(Collectors.joining(", "))
                + term.rooms().stream().map(room -> "; " + room + " has " + room.seats() + " seats")
                .collect(Collectors.joining())
                + "; " + term.days() + " days of " + term.hours() + " hours; at most " + term.mostADay() + " a day"
                + term.daysOff().stream().map(off -> "; " + off.teacher() + " is off on day " + off.day())
                        .collect(Collectors.joining())
                + term.sequels().stream().map(sequel -> "; " + sequel.second() + " is the sequel of " + sequel.first())
                        .collect(Collectors.joining());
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
