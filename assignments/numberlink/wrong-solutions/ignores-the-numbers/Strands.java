/** Lets any two pieces of path be joined. */
final class Strands {
    // check shows: Runs into a path or a number
    Strands(int[] numbers) {
    }

    boolean join(int one, int other) {
        return true;
    }

    int now() {
        return 0;
    }

    void takeBackTo(int then) {
    }
}
