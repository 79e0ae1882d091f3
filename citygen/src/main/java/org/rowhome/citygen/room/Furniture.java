package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.file.Resources;
import org.rowhome.citygen.style.Ramp;

/** A kind of furniture, from {@code config/furniture.txt}. */
public record Furniture(String name, int width, int depth, List<Part> parts, List<Seat> seats) {
    private static final Map<String, Furniture> CATALOGUE = read();

    /** A box. A null ramp is the piece's own accent. */
    public record Part(
            @Nullable Ramp ramp,
            int tone,
            int left,
            int right,
            int bottomPx,
            int topPx,
            int back,
            int front,
            @Nullable Wares wares,
            boolean bothSides) {}

    /** A place for a person, who stands if it has no height. */
    public record Seat(int along, int out, int heightPx, int turnDegrees) {}

    static Furniture named(String name) {
        return Objects.requireNonNull(CATALOGUE.get(name), name);
    }

    private static Map<String, Furniture> read() {
        Map<String, Furniture> catalogue = new HashMap<>();
        List<Part> parts = new ArrayList<>();
        List<Seat> seats = new ArrayList<>();
        for (String line : Resources.text("/config/furniture.txt").lines().toList()) {
            String[] words = line.strip().split(" ", -1);
            if (words[0].equals("sit") || words[0].equals("stand")) {
                seats.add(new Seat(
                        Integer.parseInt(words[1]),
                        Integer.parseInt(words[2]),
                        Integer.parseInt(words[3]),
                        Integer.parseInt(words[4])));
            } else if (line.startsWith(" ")) {
                parts.add(part(words));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                parts = new ArrayList<>();
                seats = new ArrayList<>();
                catalogue.put(
                        words[0],
                        new Furniture(
                                words[0],
                                Integer.parseInt(words[1]),
                                Integer.parseInt(words[2]),
                                Collections.unmodifiableList(parts),
                                Collections.unmodifiableList(seats)));
            }
        }

        return catalogue;
    }

    private static Part part(String[] words) {
        int[] numbers = new int[7];
        Arrays.setAll(numbers, i -> Integer.parseInt(words[i + 1]));
        return new Part(
                words[0].equals("accent") ? null : Ramp.valueOf(constant(words[0])),
                numbers[0],
                numbers[1],
                numbers[2],
                numbers[3],
                numbers[4],
                numbers[5],
                numbers[6],
                words.length > 8 ? Wares.valueOf(constant(words[8])) : null,
                words.length > 9);
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
