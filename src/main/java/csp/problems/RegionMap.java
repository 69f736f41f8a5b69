package csp.problems;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Named regions on squared paper. Two regions are neighbours if a square of one shares a side with one of the other.
 */
public final class RegionMap {
    /** The mainland's states and Northern Territory, and Tasmania. */
    public static final RegionMap AUSTRALIA = parse("""
            ..............nnnn...q........
            ...........w.nnnnn...q........
            .........wwwnnnnn....qq.......
            ........wwwwnnnnnn...qqq......
            .......wwwwwnnnnnnnqqqqq......
            .....wwwwwwwnnnnnnnqqqqqq.....
            ..wwwwwwwwwwnnnnnnnqqqqqqq....
            .wwwwwwwwwwwnnnnnnnqqqqqqqq...
            wwwwwwwwwwwwnnnnnnnqqqqqqqqq..
            wwwwwwwwwwwwnnnnnnnqqqqqqqqqq.
            wwwwwwwwwwwwsssssssssqqqqqqqqq
            .wwwwwwwwwwwsssssssssqqqqqqqqq
            .wwwwwwwwwwwssssssssseeeeeeeee
            ..wwwwwwwwwwssssssssseeeeeeeee
            ..wwwwwwwww....sssssseeeeeeee.
            ..wwwwwww.......ss.sseeeeeeee.
            ..wwww...........s.ssvveeeee..
            ....................svvvveee..
            .....................vvvvvv...
            ......................vvvv....
            ..............................
            .......................tttt...
            .......................tttt...
            ........................tt....
            """).renamed("wnsqevt", List.of("WA", "NT", "SA", "Q", "NSW", "V", "T"));

    private static final int MOST_REGIONS = 400;
    /** A capital keeps at most 45 squares from being another, so there is always room for them all. */
    private static final int SQUARES_PER_REGION = 45;
    private static final int LEAST_DISTANCE = 4;

    private final Map<String, List<Square>> regions;
    private final Map<Square, String> owners = new HashMap<>();

    /** A square of the paper. Rows and columns count from 1. */
    public record Square(int row, int column) {
        double distanceTo(Square other) {
            return StrictMath.hypot(row - other.row, column - other.column);
        }

        List<Square> beside() {
            return List.of(new Square(row - 1, column), new Square(row, column - 1), new Square(row, column + 1),
                    new Square(row + 1, column));
        }
    }

    /** A region's claim to a square, as it grows outwards from its capital. */
    private record Claim(String region, Square capital, Square square) {
        double distance() {
            return square.distanceTo(capital);
        }
    }

    private RegionMap(Map<String, List<Square>> regions) {
        this.regions = regions;
        regions.forEach((name, squares) -> squares.forEach(square -> owners.put(square, name)));
    }

    /** Reads a map on which a region's squares have its letter and the sea has dots. White space parts the rows. */
    public static RegionMap parse(String picture) {
        Map<String, List<Square>> regions = new LinkedHashMap<>();
        String[] rows = picture.strip().split("\\s+");
        for (int row = 0; row < rows.length; row++) {
            int[] letters = rows[row].codePoints().toArray();
            for (int column = 0; column < letters.length; column++) {
                regions.computeIfAbsent(Character.toString(letters[column]), any -> new ArrayList<>())
                        .add(new Square(row + 1, column + 1));
            }
        }
        regions.remove(".");
        if (regions.isEmpty()) {
            throw new IllegalArgumentException("A map needs at least one square with a letter.");
        }
        return new RegionMap(regions);
    }

    /** A square map of this many regions, R1 and so on. Each is in one piece, so four colours are always enough. */
    public static RegionMap random(int count, long seed) {
        if (count < 1 || count > MOST_REGIONS) {
            throw new IllegalArgumentException("A map has 1 to " + MOST_REGIONS + " regions, and not " + count + ".");
        }
        int side = (int) Math.ceil(Math.sqrt(count * SQUARES_PER_REGION));
        List<Square> free = new ArrayList<>(IntStream.range(0, side * side)
                .mapToObj(index -> new Square(index / side + 1, index % side + 1)).toList());
        Collections.shuffle(free, new Random(seed));
        Map<String, List<Square>> regions = new LinkedHashMap<>();
        Queue<Claim> claims = new PriorityQueue<>(Comparator.comparing(Claim::distance).thenComparing(Claim::region));
        for (Square capital : spreadOut(free, count)) {
            String name = "R" + (regions.size() + 1);
            regions.put(name, new ArrayList<>());
            claims.add(new Claim(name, capital, capital));
        }
        grow(regions, claims, new HashSet<>(free));
        return new RegionMap(regions);
    }

    /** The names of the regions. */
    public List<String> regions() {
        return List.copyOf(regions.keySet());
    }

    /** The squares of a region. */
    public List<Square> squares(String region) {
        if (!regions.containsKey(region)) {
            throw new IllegalArgumentException("The map has no region " + region + ", only " + regions() + ".");
        }
        return List.copyOf(regions.get(region));
    }

    /** Whether two different regions are neighbours. */
    public boolean touch(String region, String other) {
        return !region.equals(other) && squares(region).stream().flatMap(square -> square.beside().stream())
                .anyMatch(square -> other.equals(owners.get(square)));
    }

    /** The first of the squares that keep their distance from each other, so that no region is tiny. */
    private static List<Square> spreadOut(List<Square> squares, int count) {
        List<Square> chosen = new ArrayList<>();
        for (Square square : squares) {
            if (chosen.size() < count && chosen.stream()
                    .allMatch(other -> other.distanceTo(square) >= LEAST_DISTANCE)) {
                chosen.add(square);
            }
        }
        return chosen;
    }

    private static void grow(Map<String, List<Square>> regions, Queue<Claim> claims, Set<Square> free) {
        while (!claims.isEmpty()) {
            Claim claim = claims.remove();
            if (free.remove(claim.square())) {
                regions.get(claim.region()).add(claim.square());
                claim.square().beside().forEach(next -> claims.add(new Claim(claim.region(), claim.capital(), next)));
            }
        }
    }

    private RegionMap renamed(String letters, List<String> names) {
        Map<String, List<Square>> renamed = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            renamed.put(names.get(index), squares(letters.substring(index, index + 1)));
        }
        return new RegionMap(renamed);
    }
}
