import csp.Problem;
import csp.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

// check shows: Do your constraints fail early
/** States the limit for a day on all of a group's courses at once. */
public final class Timetabling {
    private Timetabling() {
    }

    /** A problem with a variable named after each course, whose solutions are the term's timetables. */
    public static Problem<Booking> model(Term term) {
        Problem<Booking> problem = new Problem<>();
        List<Course> earlier = new ArrayList<>();
        for (Course course : term.courses()) {
            Variable variable = problem.variable(course.name(), term.bookings().stream()
                    .filter(booking -> booking.room().seats() >= course.students()
                            && !term.daysOff().contains(new Term.DayOff(course.teacher(), booking.day())))
                    .toList());
            for (Course other : earlier) {
                boolean samePeople = course.teacher().equals(other.teacher()) || course.group().equals(other.group());
                problem.require(variable, problem.named(other.name()), (a, b) ->
                        a.day() != b.day() || a.hour() != b.hour() || !samePeople && !a.room().equals(b.room()));
            }
            earlier.add(course);
        }
        for (Term.Sequel sequel : term.sequels()) {
            problem.require(problem.named(sequel.first().name()), problem.named(sequel.second().name()),
                    (a, b) -> a.day() < b.day());
        }
        for (String group : term.courses().stream().map(Course::group).distinct().toList()) {
            problem.require(term.courses().stream().filter(course -> course.group().equals(group))
                    .map(course -> problem.named(course.name())).toList(), bookings -> isSpread(bookings, term));
        }
        return problem;
    }

    private static boolean isSpread(List<Booking> bookings, Term term) {
        List<Integer> days = bookings.stream().map(Booking::day).toList();
        return days.stream().allMatch(day -> Collections.frequency(days, day) <= term.mostADay());
    }
}
