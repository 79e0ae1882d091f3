package org.rowhome.citygen.model.prop;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Sketch;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;

/** What shops and vendors put out on the sidewalk. */
final class Trade {
    private static final List<Ramp> CLOTHS = List.of(Ramp.RED, Ramp.TEAL, Ramp.YELLOW, Ramp.BLUE, Ramp.GREEN);
    private static final List<Ramp> FRUIT = List.of(Ramp.RED, Ramp.LEAF_LIGHT, Ramp.GLOW, Ramp.YELLOW, Ramp.PLUM);
    private static final Skin WHITE = Skin.of(Ramp.WHITE).toned(1);
    private static final Skin DARK = Skin.of(Ramp.IRON).toned(-1).with(Swatch.UNLINED);
    private static final Sketch HEAP = new Sketch("..+#.+#..\n.+#-+#-#.\n+#-+#-+#-\n#-##-##--", false);
    private static final Sketch MENU = new Sketch("""
            ########
            #kkkkkk#
            #kOOOOk#
            #kkkkkk#
            #kOOkXk#
            #kkkkkk#
            #kOOOkk#
            #kkkkkk#
            #kXkOOk#
            #kkkkkk#
            ########
            #......#
            #......#
            """, false);

    private Trade() {}

    /** With a chair at each end of the prop's axis. */
    static void table(Sculpt foot, Dice dice) {
        Skin cloth = Skin.of(dice.pick(CLOTHS)).toned(1);
        foot.post(DARK, 0.6, 0, 12);
        foot.lathe(WHITE, 8, 5, 12, 5, 13.5);
        foot.post(cloth.with(Swatch.UNLINED), 0.8, 13.5, 16);
        for (int side = -1; side <= 1; side += 2) {
            Sculpt chair = foot.moved(side * Prop.Kind.CAFE_TABLE.lengthTexels(), 0, 0);
            chair.box(cloth.toned(-1).with(Swatch.UNLINED), -3, 3, 6.5, 8, -3, 3);
            chair.box(cloth.with(Swatch.UNLINED), side * 2.5, side * 3.5, 12, 16, -3, 3);
            for (int leg = 0; leg < 4; leg++) {
                chair.moved(side * (leg < 2 ? 3 : -2.5), 0, leg % 2 * 5 - 2.5).post(DARK, 0.4, 0, leg < 2 ? 12 : 7);
            }
        }
    }

    static void parasol(Sculpt foot, int heightPx, Dice dice) {
        Skin cloth = Skin.of(dice.pick(CLOTHS));
        double[][] rings = {
            Sculpt.oval(8, 14, 14, heightPx - 10),
            Sculpt.oval(8, 14, 14, heightPx - 8),
            Sculpt.oval(8, 0.6, 0.6, heightPx - 1)
        };
        foot.post(WHITE.toned(-2).with(Swatch.UNLINED), 0.5, 13, heightPx + 1);
        foot.solid(cloth, rings);
        for (int gore = 0; gore < 8; gore += 2) {
            foot.panel(WHITE, Sculpt.side(rings[0], rings[1], gore), 0, 1, 0, 1);
            foot.panel(WHITE, Sculpt.side(rings[1], rings[2], gore), 0, 1, 0, 1);
        }
    }

    static void sandwichBoard(Sculpt foot) {
        Skin chalked = Skin.of(Ramp.WOOD)
                .toned(1)
                .with(MENU)
                .slot(1, Ramp.WHITE.ordinal())
                .slot(2, Ramp.BLOSSOM.ordinal());
        Sculpt across = foot.turned();
        across.moved(0, 0, 1).board(chalked, 0);
        across.moved(0, 0, -1).board(chalked, 0);
        across.box(Skin.of(Ramp.WOOD).with(Swatch.UNLINED), -4, 4, 13, 14, -1.5, 1.5);
    }

    static void produce(Sculpt foot, Dice dice) {
        Skin wood = Skin.of(Ramp.WOOD).toned(1).with(Courses.BOARDS);
        for (int crate = 0; crate < 6; crate++) {
            int top = crate < 3 ? 13 : 8;
            Sculpt at = foot.moved(crate % 3 * 9 - 9, 0, crate < 3 ? -3 : 3);
            at.box(wood, -4.2, 4.2, 0, top, -3, 3);
            at.sprite(Skin.of(FRUIT.get((dice.below(5) + crate) % 5)).with(HEAP), 0, top + 2, 0);
        }
    }

    /** The vendor stands at its left end. */
    static void foodCart(Sculpt foot, int heightPx, Dice dice) {
        Skin steel = Skin.of(Ramp.SILVER).toned(1);
        Sculpt cart = foot.moved(4, 0, 0);
        double[] low = Sculpt.oval(4, 13, 7, 4);
        double[] high = Sculpt.oval(4, 13, 7, 19);
        cart.solid(steel, low, high);
        cart.limb(DARK, 8, Sculpt.point(5, 4, -7.8), Sculpt.point(5, 4, 7.8), 3.6, 3.6);
        cart.moved(-10, 0, 0).post(DARK, 1, 0, 4);
        for (int side = 0; side < 4; side += 2) {
            double[] face = Sculpt.side(low, high, side);
            cart.panel(Skin.of(dice.pick(CLOTHS)), face, 0.06, 0.94, 0.38, 0.9);
            for (int dish = 0; dish < 3; dish++) {
                cart.panel(
                        Skin.of(dish == 1 ? Ramp.WHITE : Ramp.GLOW).onLayer(3),
                        face,
                        0.14 + dish * 0.26,
                        0.34 + dish * 0.26,
                        0.5,
                        0.8);
            }
        }
        cart.box(Skin.of(Ramp.GLASS).toned(1), 3, 12, 19, 28, -5, 5);
        cart.box(DARK, -11, -3, 19, 20, -5, 2);
        cart.moved(-8, 0, 5).post(Skin.of(Ramp.RED).toned(1).with(Swatch.UNLINED), 0.8, 19, 24);
        cart.moved(-5, 0, 5).post(Skin.of(Ramp.YELLOW).toned(1).with(Swatch.UNLINED), 0.8, 19, 24);
        parasol(cart, heightPx, dice);
    }

    static void posterColumn(Sculpt foot, Skin iron, Dice dice) {
        double[] low = Sculpt.oval(8, 7, 7, 5);
        double[] high = Sculpt.oval(8, 7, 7, 46);
        foot.lathe(iron.toned(1), 8, 8, 0, 8, 5);
        foot.solid(Skin.of(Ramp.STONE), low, high);
        foot.lathe(Skin.of(Ramp.GREEN), 8, 9, 46, 9, 49, 6, 51, 4, 56, 1, 58, 0.5, 62);
        for (int bill = 0; bill < 16; bill++) {
            double bottom = bill < 8 ? 0.05 : 0.52;
            double[] face = Sculpt.side(low, high, bill % 8);
            foot.panel(Skin.of(dice.on(bill).pick(CLOTHS)).toned(1), face, 0.08, 0.92, bottom, bottom + 0.42);
            foot.panel(WHITE.onLayer(3), face, 0.25, 0.75, bottom + 0.24, bottom + 0.34);
        }
    }
}
