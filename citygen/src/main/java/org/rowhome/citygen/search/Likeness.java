package org.rowhome.citygen.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How like a query names are, allowing for slips and unfinished words. For one thread. */
final class Likeness {
    private static final LevenshteinDistance SLIPS = new LevenshteinDistance(2);

    private final List<String> asked;
    /** How well each piece of a name matches each word asked for. A city's names share most of their pieces. */
    private final Map<String, double[]> byPiece = new HashMap<>();

    Likeness(Words asked) {
        this.asked = asked.all();
    }

    /** From 0 to 1: how well each word asked for is matched by a word of the name. */
    double of(String name) {
        double[] best = new double[asked.size()];
        for (String piece : name.split(" ", -1)) {
            double[] matches = byPiece.computeIfAbsent(piece, this::matches);
            for (int i = 0; i < best.length; i++) {
                best[i] = Math.max(best[i], matches[i]);
            }
        }
        double matched = 0;
        double letters = 0;
        for (int i = 0; i < best.length; i++) {
            // The kind of street says little about which one is meant.
            int weight = asked.get(i).equals("street") ? 1 : asked.get(i).length() + 2;
            matched += weight * best[i];
            letters += weight;
        }
        return letters == 0 ? 0 : matched / letters;
    }

    private double[] matches(String piece) {
        List<String> words = Words.of(piece).all();
        return asked.stream()
                .mapToDouble(word -> words.stream()
                        .mapToDouble(own -> between(own, word))
                        .max()
                        .orElse(0))
                .toArray();
    }

    private static double between(String own, String asked) {
        if (own.startsWith(asked)) {
            return own.equals(asked) ? 1 : 0.85;
        }
        int distance = Math.abs(own.length() - asked.length()) > 2 ? -1 : SLIPS.apply(own, asked);
        return distance < 0 ? 0 : Math.max(0, 0.9 - (double) distance / Math.max(own.length(), asked.length()));
    }
}
