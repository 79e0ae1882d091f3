package org.rowhome.citygen.style;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;

/**
 * Trees and street furniture.
 *
 * @param planted the share of the places for a street tree that have one
 * @param iron the ramp of lamps, bins and railings; {@code sign} is that of street signs
 * @param signCornerPx how much is cut off a street sign's top corners
 * @param abbreviations of the words of a street's name, on its sign
 */
public record PropStyle(
        Map<String, TreeSpecies> trees,
        double treeSpacingMetres,
        double planted,
        double lampSpacingMetres,
        @RampKey String iron,
        @RampKey String sign,
        int signCornerPx,
        Map<String, String> abbreviations) {
    public PropStyle {
        if (!(treeSpacingMetres >= 3 && lampSpacingMetres >= 3)) {
            throw new IllegalArgumentException("trees and lamps stand at least 3 metres apart");
        }
        if (trees.values().stream().noneMatch(tree -> tree.street() > 0)
                || trees.values().stream().noneMatch(tree -> tree.park() > 0)) {
            throw new IllegalArgumentException("some tree needs a street weight, and some tree a park weight");
        }
    }

    /** The name of a species, by its weight on a street or in a park. */
    public String pickTree(Dice dice, boolean onStreet) {
        ToIntFunction<TreeSpecies> weight = onStreet ? TreeSpecies::street : TreeSpecies::park;
        int total = 0;
        for (TreeSpecies tree : trees.values()) {
            total += weight.applyAsInt(tree);
        }
        int left = dice.below(total);
        for (Map.Entry<String, TreeSpecies> tree : trees.entrySet()) {
            left -= weight.applyAsInt(tree.getValue());
            if (left < 0) {
                return tree.getKey();
            }
        }
        throw new IllegalStateException("the weights do not add up");
    }

    public TreeSpecies tree(@Nullable String name) {
        return Objects.requireNonNull(trees.get(name), name);
    }

    /** A street's name with its words abbreviated. The first of two stays whole, so that South Street keeps its South. */
    public String abbreviated(String name) {
        List<String> words = List.of(name.strip().split(" +", -1));
        return IntStream.range(0, words.size())
                .mapToObj(i -> i > 0 || words.size() > 2
                        ? abbreviations.getOrDefault(words.get(i), words.get(i))
                        : words.get(i))
                .collect(Collectors.joining(" "));
    }
}
