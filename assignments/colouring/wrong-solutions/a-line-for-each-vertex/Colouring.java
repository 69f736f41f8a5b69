import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Prints each colour on a line of its own. */
public final class Colouring {
    private Colouring() {
    }

    /** Prints DSATUR's colouring. */
    public static void main(String[] arguments) throws IOException {
        // check shows: 1 word, and should have
        for (int colour : Dsatur.colour(Graph.read(new BufferedReader(new InputStreamReader(System.in))))) {
            System.out.println(colour + 1);
        }
    }
}
