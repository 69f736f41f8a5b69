import java.util.Scanner;

/** Takes the vertices as they are numbered, and gives each the first colour that fits. */
public final class FirstFit {
    private FirstFit() {
    }

    /** Colours the graph on standard input. */
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        in.next();
        in.next();
        int n = in.nextInt();
        int m = in.nextInt();
        boolean[][] edge = new boolean[n + 1][n + 1];
        for (int i = 0; i < m; i++) {
            in.next();
            int a = in.nextInt();
            int b = in.nextInt();
            edge[a][b] = true;
            edge[b][a] = true;
        }
        int[] colour = new int[n + 1];
        for (int v = 1; v <= n; v++) {
            boolean[] used = new boolean[n + 1];
            for (int u = 1; u < v; u++) {
                if (edge[u][v]) {
                    used[colour[u]] = true;
                }
            }
            colour[v] = 1;
            while (used[colour[v]]) {
                colour[v]++;
            }
            System.out.print(colour[v] + " ");
        }
        System.out.println();
    }
}
