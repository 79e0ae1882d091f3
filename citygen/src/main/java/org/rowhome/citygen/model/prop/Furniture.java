package org.rowhome.citygen.model.prop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Motif;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;

/** The small things along a sidewalk. */
final class Furniture {
    private static final List<Ramp> BRIGHT = List.of(Ramp.RED, Ramp.YELLOW, Ramp.BLUE, Ramp.TEAL, Ramp.WHITE);
    private static final Skin DARK = Skin.of(Ramp.IRON).toned(-3);
    private static final Skin STEEL = Skin.of(Ramp.SILVER).with(Swatch.UNLINED);

    private Furniture() {}

    static void lamp(Sculpt foot, Prop lamp, Skin iron) {
        int heightPx = lamp.heightPx();
        int lantern = heightPx - 15;
        Skin thin = iron.with(Swatch.UNLINED).toned(-1);
        foot.post(thin, Math.max(0.75, 0.4 * (1 << foot.level())), 0, lantern);
        foot.lathe(Skin.of(Ramp.GLOW).toned(2).with(Swatch.GLOWING), 4, 1.5, lantern + 1, 2.75, lantern + 10);
        if (foot.level() < 2) {
            foot.lathe(iron, 8, 2.6, 0, 2.6, 3, 1.8, 5, 1.6, 13, 2.2, 14, 0.8, 17);
            foot.post(thin, 1.5, lantern - 1, lantern + 1);
            foot.box(thin, -4, 4, lantern - 6, lantern - 5, -0.5, 0.5);
            foot.lathe(thin.toned(1), 4, 3, lantern + 10, 0.6, lantern + 14, 0.4, heightPx + 2);
            dress(foot.moved(0, lantern - 9, 0), lamp.label(), thin);
        }
    }

    private static void dress(Sculpt arm, @Nullable String dressing, Skin iron) {
        if (Prop.BASKETS.equals(dressing)) {
            arm.box(iron, -8, 8, -1, 0, -0.5, 0.5);
            for (int u = -8; u <= 8; u += 16) {
                arm.moved(u, 0, 0).post(iron, 0.4, -6, 0);
                arm.moved(u, 0, 0).lathe(Skin.of(Ramp.EARTH), 6, 1.2, -14, 3, -10);
                arm.sprite(Greenery.flowers(Ramp.BLOSSOM), u, -8, 0);
            }
        } else if (Prop.BANNER.equals(dressing)) {
            arm.box(iron, -0.5, 0.5, -1, 0, 0, 10);
            arm.moved(0, 0, 6)
                    .turned()
                    .board(
                            Skin.of(Ramp.BLUE)
                                    .toned(1)
                                    .with(Motif.BANNER)
                                    .slot(1, Ramp.WHITE.ordinal())
                                    .slot(2, Ramp.YELLOW.ordinal()),
                            -18);
        }
    }

    static void parkingMeter(Sculpt foot, Skin iron) {
        foot.post(STEEL.toned(-2), 0.6, 0, 18);
        foot.lathe(iron.toned(2), 6, 1.2, 17, 2.2, 20, 2.2, 22);
        foot.lathe(STEEL.toned(1), 6, 2.2, 22, 2, 25, 0.8, 26);
    }

    static void hydrant(Sculpt foot, Dice dice) {
        Skin body = Skin.of(Ramp.RED).toned(1);
        Skin cap =
                Skin.of(dice.pick(List.of(Ramp.YELLOW, Ramp.WHITE, Ramp.RED))).toned(1);
        foot.lathe(body, 8, 2.8, 0, 2.8, 1, 2, 1, 2, 10);
        foot.lathe(cap, 8, 2.7, 10, 2.7, 11, 1.5, 13, 0.6, 14, 0.6, 15);
        foot.box(body, -3.8, 3.8, 6, 8.5, -1, 1);
        foot.box(cap, -1, 1, 5, 8, 0, 3.2);
    }

    static void bin(Sculpt foot, Skin iron) {
        foot.lathe(iron.with(new Courses(2, 32, 0, 100, false)).toned(1), 8, 4, 0, 4.5, 14);
        foot.lathe(iron.toned(2), 8, 5, 14, 5, 16);
        foot.frame().face(DARK.onLayer(2), Sculpt.oval(8, 3.2, 3.2, 16));
    }

    static void bench(Sculpt foot, Skin iron) {
        Skin wood = Skin.of(Ramp.WOOD).toned(1).with(Swatch.UNLINED);
        Skin frame = iron.toned(-1).with(Swatch.UNLINED);
        for (int u : new int[] {-14, 13}) {
            foot.box(frame, u, u + 1, 0, 18, -5, -4);
            foot.box(frame, u, u + 1, 0, 12, 3, 4);
            foot.box(frame, u, u + 1, 11, 12, -4, 4);
        }
        foot.box(wood.toned(-1), -13, 13, 6, 8, -4, 4);
        foot.frame().top(wood.toned(-3).onLayer(2), -13, 13, 8, -1, 0.5);
        foot.box(wood, -13, 13, 11, 13, -4.5, -3.5);
        foot.box(wood, -13, 13, 15, 18, -4.5, -3.5);
    }

    static void bollard(Sculpt foot, Skin iron) {
        foot.lathe(iron.toned(1), 6, 2, 0, 1.5, 3, 1.4, 13, 2, 14, 1.8, 16, 0.6, 17);
    }

    static void postBox(Sculpt foot) {
        Skin blue = Skin.of(Ramp.BLUE);
        for (int leg = 0; leg < 4; leg++) {
            foot.moved(leg % 2 * 7 - 3.5, 0, leg < 2 ? -3.5 : 3.5).post(blue, 0.5, 0, 3);
        }
        double[] low = Sculpt.oval(4, 4, 4, 3);
        double[] high = Sculpt.oval(4, 4, 4, 17);
        foot.solid(blue, low, high, Sculpt.oval(4, 4, 3, 20), Sculpt.oval(4, 4, 1.2, 22));
        foot.panel(DARK, Sculpt.side(low, high, 0), 0.15, 0.85, 0.82, 0.96);
        for (int side = 0; side < 4; side++) {
            foot.panel(Skin.of(Ramp.WHITE).toned(1), Sculpt.side(low, high, side), 0.25, 0.75, 0.4, 0.68);
        }
    }

    static void newsBoxes(Sculpt foot, Dice dice) {
        for (int i = 0; i < 2; i++) {
            Sculpt box = foot.moved(i * 8 - 4, 0, 0);
            double[] low = Sculpt.oval(4, 3.5, 3, 2);
            double[] high = Sculpt.oval(4, 3.5, 3, 16 + 2 * i);
            box.post(DARK, 2, 0, 2);
            box.solid(Skin.of(BRIGHT.get((dice.below(5) + 2 * i) % 5)), low, high);
            for (int side = 0; side < 4; side += 2) {
                box.panel(Skin.of(Ramp.WHITE).toned(1), Sculpt.side(low, high, side), 0.2, 0.8, 0.5, 0.85);
                box.panel(DARK.onLayer(3), Sculpt.side(low, high, side), 0.2, 0.65, 0.68, 0.76);
            }
        }
    }

    static void parkingSign(Sculpt foot, int heightPx, Dice dice) {
        foot.post(STEEL.toned(-2), 0.5, 0, heightPx - 10);
        foot.turned()
                .board(
                        Skin.of(dice.chance(0.5) ? Ramp.RED : Ramp.GREEN)
                                .with(Motif.NO_PARKING)
                                .slot(1, Ramp.WHITE.ordinal()),
                        heightPx - 10);
    }

    static void bikeRack(Sculpt foot, Dice dice) {
        foot.moved(-5, 0, 0).post(STEEL.toned(-1), 0.5, 0, 14);
        foot.moved(5, 0, 0).post(STEEL.toned(-1), 0.5, 0, 14);
        foot.box(STEEL, -5, 5, 14, 15, -0.5, 0.5);
        if (dice.on("taken").chance(0.8) && foot.level() == 0) {
            foot.moved(0, 0, 2)
                    .board(
                            Skin.of(dice.pick(BRIGHT))
                                    .toned(1)
                                    .with(Motif.BICYCLE)
                                    .slot(1, Ramp.SILVER.ordinal()),
                            0);
        }
    }
}
