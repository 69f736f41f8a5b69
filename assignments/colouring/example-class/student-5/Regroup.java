import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Colours greedily again and again, with each colour's vertices kept together, which never needs more colours. */
public final class Regroup {
    private static final int ROUNDS = 1000;

    private Regroup() {
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) {
        Scanner text = new Scanner(System.in);
        BitSet[] rivals = new BitSet[text.skip("p edge").nextInt()];
        List<BitSet> groups = new ArrayList<>();
        for (int v = 0; v < rivals.length; v++) {
            rivals[v] = new BitSet();
            groups.add(new BitSet());
            groups.get(v).set(v);
        }
        text.nextInt();
        while (text.hasNext() && text.next().equals("e")) {
            int[] ends = {text.nextInt() - 1, text.nextInt() - 1};
            rivals[ends[0]].set(ends[1]);
            rivals[ends[1]].set(ends[0]);
        }
        Random dice = new Random(5);
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(groups, dice);
            groups = regroup(groups, rivals);
        }
        String[] answer = new String[rivals.length];
        for (int number = 1; number <= groups.size(); number++) {
            for (int v : groups.get(number - 1).stream().toArray()) {
                answer[v] = Integer.toString(number);
            }
        }
        System.out.println(String.join(" ", answer));
    }

    private static List<BitSet> regroup(List<BitSet> before, BitSet[] rivals) {
        List<BitSet> after = new ArrayList<>();
        for (BitSet group : before) {
            for (int v = group.nextSetBit(0); v >= 0; v = group.nextSetBit(v + 1)) {
                int place = 0;
                while (place < after.size() && after.get(place).intersects(rivals[v])) {
                    place++;
                }
                if (place == after.size()) {
                    after.add(new BitSet());
                }
                after.get(place).set(v);
            }
        }
        return after;
    }
}
