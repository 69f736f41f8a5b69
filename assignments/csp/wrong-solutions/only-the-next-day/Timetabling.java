import csp.Problem;
import csp.Variable;
import java.util.ArrayList;
import java.util.List;

// check shows: It forbids a timetable that keeps every rule
/** Puts a sequel on the very next day. */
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
            limitDays(problem, List.of(variable), term.mostADay(), earlier.stream()
                    .filter(other -> other.group().equals(course.group())).map(other -> problem.named(other.name()))
                    .toList());
            earlier.add(course);
        }
        for (Term.Sequel sequel : term.sequels()) {
            problem.require(problem.named(sequel.first().name()), problem.named(sequel.second().name()),
                    (a, b) -> a.day() + 1 == b.day());
        }
        return problem;
    }

    /** Forbids one day to the chosen courses together with any so many more of the others. */
    private static void limitDays(Problem<Booking> problem, List<Variable> chosen, int more, List<Variable> others) {
        if (more == 0) {
            problem.require(chosen, bookings -> bookings.stream().map(Booking::day).distinct().count() > 1);
            return;
        }
        for (int index = 0; index < others.size(); index++) {
            List<Variable> longer = new ArrayList<>(chosen);
            longer.add(others.get(index));
            limitDays(problem, longer, more - 1, others.subList(index + 1, others.size()));
        }
    }
}
