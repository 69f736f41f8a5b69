package csp.problems;

import csp.Constraint;
import csp.Problem;
import csp.Variable;
import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;

/** A small timetable: six lectures in four slots. Its values are records, and its constraints of several kinds. */
public final class Timetable extends Problem<Timetable.Slot> {
    private static final List<Slot> SLOTS = List.of(new Slot(DayOfWeek.MONDAY, 9), new Slot(DayOfWeek.MONDAY, 14),
            new Slot(DayOfWeek.TUESDAY, 9), new Slot(DayOfWeek.TUESDAY, 14));

    /** When a lecture starts. */
    public record Slot(DayOfWeek day, int hour) {
        @Override
        public String toString() {
            return day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH) + " " + hour;
        }
    }

    /** Each year's class can be at one lecture at a time, and so can each teacher. The lecturers have wishes too. */
    public Timetable() {
        Variable java = variable("Java", SLOTS);
        Variable lab = variable("Lab", SLOTS);
        Variable algebra = variable("Algebra", SLOTS);
        Variable logic = variable("Logic", SLOTS);
        Variable ai = variable("AI", SLOTS);
        Variable ethics = variable("Ethics", SLOTS);
        require(Constraint.allDifferent(List.of(java, lab, algebra)));
        require(Constraint.allDifferent(List.of(logic, ai, ethics)));
        require(Constraint.notEqual(algebra, logic));
        require(Constraint.notEqual(java, ai));
        require(Constraint.of("Lab is on a later day than Java", java, lab, (a, b) -> a.day().compareTo(b.day()) < 0));
        require(Constraint.of("AI and Ethics are on one day", ai, ethics, (a, b) -> a.day() == b.day()));
        require(Constraint.of("Logic is in the morning", List.of(logic), slots -> slots.get(0).hour() < 12));
    }
}
