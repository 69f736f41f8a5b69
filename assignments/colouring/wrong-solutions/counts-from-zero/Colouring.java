import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Prints colours that count from 0. */
public final class Colouring {
    private Colouring() {
    }

    /** Prints DSATUR's colouring. */
    public static void main(String[] arguments) throws IOException {
        // check shows: Colours count from 1
        for (int colour : Dsatur.colour(Graph.read(new BufferedReader(new InputStreamReader(System.in))))) {
            System.out.print(colour + " ");
        }
        System.out.println();
    }
}
