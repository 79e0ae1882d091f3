package org.rowhome.citygen.model.prop;

import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.prop.Motif;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.style.Ramp;

/** Fountains and statues. */
final class Monuments {
    private static final Skin STONE = Skin.of(Ramp.STONE);
    private static final Skin WATER = Skin.of(Ramp.WATER)
            .with(new Swatch(1, 1, Ink.BASE.with(Ink.Flag.WATER)))
            .onLayer(2);

    private Monuments() {}

    static void fountain(Sculpt foot) {
        foot.lathe(STONE, 12, 30, 0, 30, 5, 32, 6, 32, 8);
        foot.frame().face(WATER, Sculpt.oval(12, 27, 27, 8));
        foot.lathe(STONE, 8, 6, 8, 3, 13, 3, 20, 13, 26, 13, 28);
        foot.frame().face(WATER, Sculpt.oval(8, 11, 11, 28));
        foot.lathe(STONE, 8, 2, 28, 1.5, 36, 5, 39, 5, 40);
        Skin spray = Skin.of(Ramp.WATER).toned(1).with(Motif.JET).slot(1, Ramp.WHITE.ordinal());
        foot.sprite(spray, 0, 46, 0);
        for (int i = 0; i < 4; i++) {
            foot.sprite(spray, i % 2 * 26 - 13, 13, i < 2 ? -13 : 13);
        }
    }

    static void statue(Sculpt foot, Dice dice) {
        foot.lathe(Skin.of(Ramp.GRANITE).toned(1), 4, 11, 0, 11, 3, 8, 3, 8, 7, 6, 9, 6, 27, 8, 28, 8, 31);
        foot.frame().moved(0, 0, 6).wall(Skin.of(Ramp.YELLOW).toned(-1).onLayer(2), -3, 3, 15, 22);
        new Person(Look.of(dice), 0, Person.Pose.WAVING, 0).carve(foot.moved(0, 31, 0), Skin.of(Ramp.TEAL));
    }
}
