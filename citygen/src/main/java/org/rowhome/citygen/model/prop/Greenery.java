package org.rowhome.citygen.model.prop;

import java.util.List;
import org.rowhome.citygen.art.prop.LeafClump;
import org.rowhome.citygen.art.prop.Motif;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;

/** Shrubs, planters and flowers. */
final class Greenery {
    private static final List<Ramp> BLOOMS = List.of(Ramp.BLOSSOM, Ramp.RED, Ramp.YELLOW, Ramp.PLUM);

    private Greenery() {}

    static Skin flowers(Dice dice) {
        return flowers(dice.on("bloom").pick(BLOOMS));
    }

    static void bed(Sculpt foot, Dice dice) {
        foot.lathe(Skin.of(Ramp.STONE), 12, 15, 0, 15, 2);
        foot.frame().face(Skin.of(Ramp.EARTH).toned(-2).onLayer(2), Sculpt.oval(12, 13, 13, 2));
        for (int i = 0; i < 13; i++) {
            boolean rim = i < 9;
            double angle = i * 2 * Math.PI / (rim ? 9 : 4);
            double out = rim ? 9.5 : 3.5;
            foot.sprite(
                    flowers(dice.on(rim ? "rim" : "middle")),
                    out * StrictMath.cos(angle),
                    rim ? 6 : 9,
                    out * StrictMath.sin(angle));
        }
    }

    static Skin flowers(Ramp bloom) {
        return Skin.of(Ramp.GRASS)
                .toned(-1)
                .with(Motif.FLOWERS)
                .slot(1, Ramp.WHITE.ordinal())
                .slot(2, bloom.ordinal());
    }

    static void shrub(Sculpt foot, int heightPx, Dice dice) {
        Skin leaves = Skin.of(Ramp.GREEN).toned(1);
        int size = heightPx / 4 * 2;
        for (int i = 0; i < 4; i++) {
            double angle = dice.unit() * 7 + i * 2.1;
            double out = i == 3 ? 0 : size * 0.5;
            foot.sprite(
                    leaves.toned(i == 3 ? 0 : -1).with(new LeafClump(size, LeafClump.Leaf.SMALL, i % 3)),
                    out * StrictMath.cos(angle),
                    size * (i == 3 ? 1.3 : 0.8),
                    out * StrictMath.sin(angle));
        }
        if (dice.on("flowering").chance(0.4) && foot.level() == 0) {
            foot.sprite(flowers(dice), 0, heightPx, 0);
        }
    }

    static void planter(Sculpt foot, Dice dice) {
        foot.lathe(
                Skin.of(dice.on("pot").pick(List.of(Ramp.BRICK, Ramp.CONCRETE, Ramp.WOOD)))
                        .toned(1),
                8,
                3.5,
                0,
                5,
                7,
                5.5,
                7,
                5.5,
                9);
        foot.frame().face(Skin.of(Ramp.EARTH).toned(-3).onLayer(2), Sculpt.oval(8, 4.2, 4.2, 9));
        foot.sprite(Skin.of(Ramp.GREEN).toned(1).with(new LeafClump(6, LeafClump.Leaf.SMALL, dice.below(3))), 0, 15, 0);
        foot.sprite(flowers(dice), 0, 17, 0);
    }
}
