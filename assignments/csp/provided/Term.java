import java.util.ArrayList;
import java.util.List;

/**
 * All that a timetable must allow for.
 *
 * @param hours how many a day has
 * @param mostADay how many courses a group may have on one day
 */
public record Term(List<Course> courses, List<Room> rooms, int days, int hours, int mostADay, List<DayOff> daysOff,
        List<Sequel> sequels) {
    /** The teacher does not teach on this day. */
    public record DayOff(String teacher, int day) { }

    /** The second course must be on a later day than the first. */
    public record Sequel(Course first, Course second) { }

    /** Every room at every hour of every day. */
    public List<Booking> bookings() {
        List<Booking> bookings = new ArrayList<>();
        for (int day = 1; day <= days; day++) {
            for (int hour = 1; hour <= hours; hour++) {
                for (Room room : rooms) {
                    bookings.add(new Booking(room, day, hour));
                }
            }
        }
        return bookings;
    }
}
