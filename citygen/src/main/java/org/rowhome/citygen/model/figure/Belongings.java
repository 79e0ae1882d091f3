package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.point;

import java.util.List;
import org.rowhome.citygen.art.prop.Sketch;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** Models what a person holds, which is in their right hand unless it needs both. */
record Belongings(Sculpt feet, Person person, int hipPx) {
    private static final List<Ramp> BRIGHT = List.of(Ramp.RED, Ramp.YELLOW, Ramp.TEAL, Ramp.BLUE, Ramp.BLOSSOM);
    private static final Skin DARK = Skin.of(Ramp.IRON).toned(-1).with(Swatch.UNLINED);
    private static final Sketch BALLOON =
            new Sketch("..###..\n.#O+##.\n#O+####\n#+####-\n######-\n.####-.\n..#--..\n...-...", false);
    private static final int LEAD_TEXELS = 17;

    /** Where a hand at {@code u} goes, from the waist; {@code swung} is where it would be if it were free. */
    double[] hand(double u, double[] swung) {
        boolean right = u < 0;
        return switch (person.gear()) {
            case UMBRELLA, CUP, BALLOON -> right ? point(u * 0.8, 7, 3.5) : swung;
            case DOG -> right ? point(u, 4, 4.5) : swung;
            case PRAM -> point(u * 0.7, 5, 5.5);
            case BOOK -> point(u * 0.7, 6, 4.5);
            case GUITAR -> right ? point(-1, 2 + person.phase() * 4, 4.8) : point(7, 8, 4.2);
            case BAG, CASE -> right ? point(u * 1.15, 1, swung[2] * 0.4) : swung;
            case NONE -> swung;
        };
    }

    void build(double[] rightHand) {
        Look look = person.look();
        int pick = look.top().ordinal() + look.hair().ordinal();
        Skin bright = Skin.of(BRIGHT.get(pick % BRIGHT.size())).toned(1);
        Sculpt waist = feet.moved(0, hipPx, 0);
        Sculpt hand = waist.moved(rightHand[0], rightHand[1], rightHand[2]);
        switch (person.gear()) {
            case UMBRELLA -> umbrella(hand, pick % 4 == 0 ? Skin.of(Ramp.IRON).toned(1) : bright.toned(-1));
            case BAG -> {
                hand.box(pick % 2 == 0 ? bright : Skin.of(Ramp.STONE), -1.8, 0.6, -8, -1.5, -2.6, 2.6);
                hand.limb(
                        Skin.of(Ramp.LEAF).toned(1).with(Swatch.UNLINED),
                        4,
                        point(-1, -2, 1.5),
                        point(-1.5, 2, 3),
                        0.7,
                        0.9);
            }
            case CASE -> hand.box(Skin.of(Ramp.EARTH), -1.2, 0.6, -7, -1.5, -3.5, 3.5);
            case CUP -> hand.moved(0, 0, 0.8).post(Skin.of(Ramp.WHITE).toned(2).with(Swatch.UNLINED), 0.8, 0, 3.5);
            case BOOK -> waist.box(Skin.of(Ramp.WHITE).toned(1), -4, 4, 5, 11, 4.6, 5.4);
            case BALLOON -> {
                hand.post(Skin.of(Ramp.WHITE).with(Swatch.UNLINED), 0.4, 0, 22);
                hand.sprite(bright.with(BALLOON).slot(1, Ramp.WHITE.ordinal()), 0, 25, 0);
            }
            case GUITAR -> {
                waist.limb(Skin.of(Ramp.YELLOW), 8, point(-2, 3, 2), point(-2, 3, 4.2), 3.4, 3.4);
                waist.limb(DARK, 4, point(-2, 3, 4.2), point(9, 9, 3.8), 0.7, 0.6);
            }
            case DOG -> {
                Dog dog = new Dog(pick, 0, person.frame());
                dog.model(feet.moved(0, 0, LEAD_TEXELS));
                waist.limb(
                        Skin.of(Ramp.RED).with(Swatch.UNLINED),
                        4,
                        rightHand,
                        point(0, dog.collarPx() - hipPx, LEAD_TEXELS + 3),
                        0.4,
                        0.4);
            }
            case PRAM -> pram(feet.moved(0, 0, 13), bright.toned(-1));
            case NONE -> {}
        }
    }

    private static void umbrella(Sculpt hand, Skin cloth) {
        hand.post(DARK, 0.4, 0, 19);
        Sculpt dome = hand.moved(2, 0, -2.5);
        double[][] rings = {Sculpt.oval(8, 9.5, 9.5, 17), Sculpt.oval(8, 7, 7, 21), Sculpt.oval(8, 0.5, 0.5, 24)};
        dome.solid(cloth, rings);
        dome.post(DARK, 0.4, 24, 26);
        for (int gore = 0; gore < 8; gore += 2) {
            dome.panel(cloth.toned(1), Sculpt.side(rings[0], rings[1], gore), 0, 1, 0, 1);
            dome.panel(cloth.toned(1), Sculpt.side(rings[1], rings[2], gore), 0, 1, 0, 1);
        }
    }

    private static void pram(Sculpt ground, Skin cloth) {
        Body.shadow(ground, 4, 6);
        for (int out = -4; out <= 4; out += 8) {
            ground.limb(DARK, 6, point(-3.6, 2.2, out), point(3.6, 2.2, out), 2, 2);
        }
        ground.solid(cloth, Sculpt.slab(2.5, -4, 4, 1, 5), Sculpt.slab(3.5, -5.5, 5.5, 1, 12));
        ground.frame().top(Skin.of(Ramp.WHITE).toned(1).onLayer(2), -2.2, 2.2, 12, -4.5, 1);
        ground.solid(cloth.toned(-1), Sculpt.slab(3.5, 0.5, 5.5, 1, 12), Sculpt.slab(2.6, 0.5, 3.8, 1, 17));
        ground.limb(DARK, 4, point(0, 11, -5), point(0, 17, -7.5), 0.5, 0.5);
    }
}
