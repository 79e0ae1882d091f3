package org.rowhome.citygen.style;

import org.rowhome.citygen.art.prop.LeafClump;
import org.rowhome.citygen.geo.Grid;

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

    /** Where the crown of a tree of this height starts. */
    public double skirtPx(double heightPx) {
        return crown == Crown.TIERED ? heightPx * 0.14 : Math.min(heightPx * 0.36, 34 + heightPx * 0.1);
    }

    /** Of the crown. */
    public double radiusTexels(double heightPx) {
        return heightPx * Grid.TEXELS_PER_HEIGHT_PX * spread / 2;
    }

    public TreeSpecies {
        if (!(heightMetres >= 2 && heightMetres <= 20 && spread >= 0.2 && spread <= 1) || street < 0 || park < 0) {
            throw new IllegalArgumentException(
                    "a tree is 2 to 20 metres tall, spreads 0.2 to 1, and has no negative weight");
        }
    }
}
