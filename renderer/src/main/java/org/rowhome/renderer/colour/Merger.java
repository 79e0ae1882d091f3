package org.rowhome.renderer.colour;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reduces colours to a number, by joining again and again the two whose joining shows least. */
final class Merger {
    private final Oklab[] centres;
    private final double[] weights;
    private final int[] partners;
    private final double[] costs;

    private Merger(List<Oklab> colours, Collection<Double> importance) {
        centres = colours.toArray(Oklab[]::new);
        weights = importance.stream().mapToDouble(Double::doubleValue).toArray();
        partners = new int[centres.length];
        costs = new double[centres.length];
    }

    /** At most {@code limit} of the colours, which are 0xRRGGBB with how much each matters. */
    static List<Integer> reduce(Map<Integer, Double> wanted, int limit) {
        List<Integer> rgb = List.copyOf(wanted.keySet());
        if (rgb.size() <= limit) {
            return rgb;
        }
        List<Oklab> colours = rgb.stream().map(Oklab::of).toList();
        Merger merger = new Merger(colours, wanted.values());
        IntStream.range(0, rgb.size()).forEach(merger::findPartner);
        for (int left = rgb.size(); left > limit; left--) {
            merger.joinCheapest();
        }
        return IntStream.range(0, rgb.size())
                .filter(i -> merger.weights[i] > 0)
                .mapToObj(i -> rgb.get(merger.centres[i].nearestOf(colours)))
                .distinct()
                .toList();
    }

    private void joinCheapest() {
        int kept = 0;
        for (int i = 1; i < costs.length; i++) {
            kept = costs[i] < costs[kept] ? i : kept;
        }
        int gone = partners[kept];
        centres[kept] = centres[kept].towards(centres[gone], weights[gone] / (weights[kept] + weights[gone]));
        weights[kept] += weights[gone];
        weights[gone] = 0;
        costs[gone] = Double.MAX_VALUE;
        for (int i = 0; i < costs.length; i++) {
            if (weights[i] > 0 && (partners[i] == kept || partners[i] == gone)) {
                findPartner(i);
            }
        }
    }

    private void findPartner(int of) {
        costs[of] = Double.MAX_VALUE;
        for (int other = 0; other < costs.length; other++) {
            if (other != of && weights[other] > 0) {
                double cost = centres[of].squaredDistance(centres[other])
                        * weights[of]
                        * weights[other]
                        / (weights[of] + weights[other]);
                if (cost < costs[of]) {
                    costs[of] = cost;
                    partners[of] = other;
                }
            }
        }
    }
}
