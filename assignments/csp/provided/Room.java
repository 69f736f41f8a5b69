/** A lecture room. */
public record Room(String name, int seats) {
    @Override
    public String toString() {
        return name;
    }
}
