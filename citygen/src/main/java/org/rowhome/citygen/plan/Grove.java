package org.rowhome.citygen.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.PropStyle;

/**
 * A square of woodland, stored as one prop. Its label is a hexadecimal mask of the places in an 8 by 8 grid that have a
 * tree, and the trees themselves are worked out when they are needed.
 */
public final class Grove {
    public static final int SIDE = 8;
    public static final int SPACING_TEXELS = 112;
    /** How far a tree may stand from its place in the grid. */
    public static final int SCATTER_TEXELS = 40;

    private Grove() {}

    /** The grove in a square of the world's grid of groves. Bit {@code row * SIDE + column} of the mask is a tree. */
    public static Prop of(long block, int column, int row, long mask) {
        int size = SIDE * SPACING_TEXELS;
        return new Prop(
                Dice.of(block, column).on(row).id(),
                Prop.Kind.GROVE,
                new Spot(column * size + size / 2, row * size + size / 2),
                Prop.Kind.GROVE.usualHeightPx(),
                0,
                Long.toHexString(mask),
                false);
    }

    /** The middle of a column or row of the world's grid of trees. */
    public static int line(int index) {
        return index * SPACING_TEXELS + SPACING_TEXELS / 2;
    }

    /** A block's props, with each grove taken apart into its trees. */
    public static List<Prop> takenApart(Block block, City city) {
        return block.props().stream()
                .flatMap(prop -> prop.kind() == Prop.Kind.GROVE
                        ? trees(prop, city.style().props(), city.summary().seed()).stream()
                        : Stream.of(prop))
                .toList();
    }

    public static List<Prop> trees(Prop grove, PropStyle style, long seed) {
        long mask = Long.parseUnsignedLong(Objects.requireNonNull(grove.label()), 16);
        List<Prop> trees = new ArrayList<>();
        for (int bit = 0; bit < SIDE * SIDE; bit++) {
            if ((mask >>> bit & 1) != 0) {
                Dice dice = Dice.of(seed, grove.id()).on(bit);
                Spot at = new Spot(
                        grove.at().x()
                                + line(bit % SIDE - SIDE / 2)
                                + dice.on("x").between(-SCATTER_TEXELS, SCATTER_TEXELS),
                        grove.at().z()
                                + line(bit / SIDE - SIDE / 2)
                                + dice.on("z").between(-SCATTER_TEXELS, SCATTER_TEXELS));
                trees.add(new Prop(
                        dice.id(),
                        Prop.Kind.TREE,
                        at,
                        (int) (grove.heightPx() * (0.65 + 0.35 * dice.on("age").unit())),
                        0,
                        style.pickTree(dice, false),
                        false));
            }
        }
        return trees;
    }
}
