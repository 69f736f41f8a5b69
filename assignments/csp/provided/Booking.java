/** A room for one hour of the week. Days and hours count from 1. */
public record Booking(Room room, int day, int hour) {
    @Override
    public String toString() {
        return room + " on day " + day + " at hour " + hour;
    }
}
