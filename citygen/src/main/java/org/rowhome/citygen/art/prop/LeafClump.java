package org.rowhome.citygen.art.prop;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** A mass of leaves with a ragged edge. Its leaves lie in overlapping sprays, which catch the light at their tops. */
public record LeafClump(int radius, Leaf leaf, int variant) implements Drawing {
    /** The grain of the foliage. */
    public enum Leaf {
        BROAD(0.82, " ## ", "####", " ## "),
        SMALL(0.85, "## ", "###", " # "),
        FEATHERY(0.66, " ###", "### "),
        NEEDLE(0.55, "  #  ", " ### ", "# # #");

        private final double squash;
        private final String rows;
        private final int width;

        Leaf(double squash, String... rows) {
            this.squash = squash;
            this.rows = String.join("", rows);
            width = rows[0].length();
        }
    }

    private static final int SMALLEST_WITH_LEAVES = 5;
    private static final Ink GREENERY = Ink.BASE.with(Ink.Flag.FOLIAGE);

    @Override
    public Tile draw() {
        if (radius < SMALLEST_WITH_LEAVES) {
            return tuft();
        }
        int up = (int) (radius * leaf.squash);
        Tile tile = new Tile(2 * radius + 5, 2 * up + 5);
        Dice dice = Dice.of(variant, radius);
        double twist = dice.unit() * 2 * Math.PI;
        for (int y = -up; y <= up; y += 2) {
            for (int x = -radius; x <= radius; x += 3) {
                Dice here = dice.on(x).on(y);
                double across = x / (double) radius;
                double above = y / (double) up;
                double angle = StrictMath.atan2(above, across);
                double edge = 0.9 + 0.13 * StrictMath.sin(3 * angle + twist) + 0.1 * StrictMath.sin(7 * angle - twist);
                double out = Math.sqrt(across * across + above * above);
                if (out < edge && (out < 0.7 || here.on("gap").chance(0.85))) {
                    double light = above - across * 0.3 + (here.on("tone").unit() - 0.5) * 0.7;
                    int tone = light > 0.72 ? 1 : light > -0.1 ? 0 : light > -0.75 ? -1 : -2;
                    int left = radius + x + here.on("x").below(2) + (y >> 1 & 1) - 1;
                    if (out < 0.72) {
                        tile.rect(left, up + y + 2, 5, 2, GREENERY.tone(Math.min(0, tone)));
                    }
                    spray(tile, left, up + y + 2, GREENERY.tone(tone));
                }
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        Leaf grain = leaf == Leaf.NEEDLE ? leaf : Leaf.SMALL;
        return new LeafClump((radius + (1 << level) / 2) >> level, grain, variant).draw();
    }

    private void spray(Tile tile, int x, int top, Ink ink) {
        for (int i = 0; i < leaf.rows.length(); i++) {
            if (leaf.rows.charAt(i) == '#') {
                tile.dot(x + i % leaf.width, top - i / leaf.width, ink);
            }
        }
    }

    /** A few pixels across, an outline would be all there is, so the shading is drawn instead. */
    private Tile tuft() {
        int size = Math.max(1, 2 * radius + variant % 2);
        Tile tile = new Tile(size, size);
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            double across = (i % size + 0.5) * 2 / size - 1;
            double above = (row + 0.5) * 2 / size - 1;
            double jitter = Dice.of(variant, i).unit() * 0.4;
            if (across * across + above * above < 0.8 + jitter) {
                double light = above - across * 0.4 + jitter - 0.2;
                tile.dot(i % size, row, GREENERY.with(Ink.Flag.UNLINED).tone(light > 0.4 ? 0 : light < -0.4 ? -2 : -1));
            }
        }
        return tile;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LeafClump that && radius == that.radius && leaf == that.leaf && variant == that.variant;
    }

    @Override
    public int hashCode() {
        return (radius * 31 + variant) * 31 + leaf.ordinal();
    }
}
