package org.rowhome.citygen.model.prop;

import java.util.List;
import org.rowhome.citygen.art.prop.Sketch;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;

/** What stands in back yards and by front doors. */
final class Household {
    private static final List<Ramp> LAUNDRY =
            List.of(Ramp.WHITE, Ramp.WHITE, Ramp.BLUE, Ramp.BLOSSOM, Ramp.YELLOW, Ramp.RED, Ramp.TEAL);
    private static final Skin DARK = Skin.of(Ramp.IRON).with(Swatch.UNLINED);
    private static final List<Sketch> WASHING = List.of(
            new Sketch("###.####\n########\n#-####-#\n..####..\n..####..\n..####..\n..----..", false),
            new Sketch("######\n######\n##--##\n##..##\n##..##\n##..##\n##..##\n##..##\n--..--", false),
            new Sketch(
                    "++++++++\n###-####\n###-####\n###-####\nOOOOOOOO\n##-###-#\n##-###-#\n##-###-#\n##-###-#\n--------",
                    false));

    private Household() {}

    static void washingLine(Sculpt foot, int heightPx, Dice dice) {
        int half = Prop.Kind.WASHING_LINE.lengthTexels();
        Skin pole = Skin.of(Ramp.SILVER).toned(-1).with(Swatch.UNLINED);
        foot.moved(-half, 0, 0).post(pole, 0.6, 0, heightPx);
        foot.moved(half, 0, 0).post(pole, 0.6, 0, heightPx);
        foot.box(pole.toned(2), -half, half, heightPx - 2, heightPx - 1, -0.3, 0.3);
        for (int i = 0; i < 4 && foot.level() < 2; i++) {
            Sketch piece = dice.on(i).pick(WASHING);
            Skin cloth = Skin.of(dice.on(i).on("colour").pick(LAUNDRY))
                    .toned(1)
                    .with(piece)
                    .slot(1, Ramp.WHITE.ordinal());
            foot.moved(i * 9 - 13, 0, 0)
                    .board(cloth, heightPx - 2 - (int) piece.rows().lines().count());
        }
    }

    static void barbecue(Sculpt foot, Dice dice) {
        for (int leg = 0; leg < 3; leg++) {
            double angle = leg * 2 * Math.PI / 3;
            foot.limb(
                    DARK,
                    4,
                    Sculpt.point(4 * StrictMath.cos(angle), 0, 4 * StrictMath.sin(angle)),
                    Sculpt.point(0, 12, 0),
                    0.45,
                    0.45);
        }
        foot.lathe(
                Skin.of(dice.chance(0.5) ? Ramp.RED : Ramp.IRON).toned(1),
                8,
                2,
                9,
                4.4,
                12,
                4.8,
                14,
                4.2,
                17,
                2,
                19,
                0.8,
                19,
                0.8,
                21);
    }

    static void rubbish(Sculpt foot, Dice dice) {
        for (int side = -1; side <= 1; side += 2) {
            Skin plastic = Skin.of(side < 0 ? Ramp.BLUE : dice.chance(0.5) ? Ramp.GREEN : Ramp.SLATE);
            Sculpt bin = foot.moved(side * 4.5, 0, 0);
            double[] low = Sculpt.oval(4, 3, 3, 0);
            double[] high = Sculpt.oval(4, 3.6, 3.8, 15);
            bin.solid(plastic, low, high);
            bin.box(plastic.toned(1), -4, 4, 15, 17, -4.2, 4.2);
            bin.panel(Skin.of(Ramp.WHITE), Sculpt.side(low, high, 0), 0.3, 0.7, 0.55, 0.75);
        }
    }

    static void picnicTable(Sculpt foot) {
        Skin wood = Skin.of(Ramp.WOOD).toned(1);
        for (int u = -9; u <= 9; u += 18) {
            foot.box(wood.toned(-2), u - 0.6, u + 0.6, 0, 12, -3, 3);
            foot.box(wood.toned(-2), u - 0.6, u + 0.6, 0, 6, -10, 10);
        }
        foot.box(wood, -13, 13, 12, 14, -5, 5);
        foot.frame().top(wood.toned(-2).onLayer(2), -13, 13, 14, -0.5, 1);
        foot.box(wood.toned(-1), -13, 13, 6, 8, 7.5, 11);
        foot.box(wood.toned(-1), -13, 13, 6, 8, -11, -7.5);
    }
}
