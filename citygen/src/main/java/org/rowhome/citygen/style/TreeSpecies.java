package org.rowhome.citygen.style;

import org.rowhome.citygen.art.prop.LeafClump;

/**
 * A kind of tree. Foliage on the {@code leaf} and {@code leaf-light} ramps falls in winter.
 *
 * @param spread the crown's width, as a share of the tree's height
 * @param street how often it is picked for a sidewalk, against the others; {@code park} is for everywhere else
 */
public record TreeSpecies(
        Crown crown,
        LeafClump.Leaf leaf,
        @RampKey String leaves,
        @RampKey String bark,
        boolean mottled,
        double heightMetres,
        double spread,
        int street,
        int park) {
    /** The crown's outline. */
    public enum Crown {
        ROUND,
        VASE,
        TAPERED,
        TIERED
    }

    public TreeSpecies {
        if (!(heightMetres >= 2 && heightMetres <= 20 && spread >= 0.2 && spread <= 1) || street < 0 || park < 0) {
            throw new IllegalArgumentException(
                    "a tree is 2 to 20 metres tall, spreads 0.2 to 1, and has no negative weight");
        }
    }
}
