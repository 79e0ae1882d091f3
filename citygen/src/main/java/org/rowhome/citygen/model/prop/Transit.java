package org.rowhome.citygen.model.prop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.prop.Bars;
import org.rowhome.citygen.art.prop.Motif;
import org.rowhome.citygen.art.prop.Plate;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;

/** Bus shelters and subway entrances. */
final class Transit {
    private Transit() {}

    /** Open towards its front, where the street is. */
    static void shelter(Sculpt foot, Skin iron, Dice dice) {
        Skin frame = iron.with(Swatch.UNLINED);
        for (int u = -26; u <= 26; u += 26) {
            foot.moved(u, 0, -8).post(frame, 0.75, 0, 44);
        }
        foot.moved(-26, 0, 7).post(frame, 0.75, 0, 44);
        foot.box(frame, -26, 26, 4, 5, -8.5, -7.5);
        foot.box(Skin.of(Ramp.GLASS).toned(2).with(Swatch.UNLINED), -26, 26, 20, 22, -8.25, -7.75);
        foot.box(Skin.of(Ramp.WOOD).toned(1), -20, 14, 6, 8, -7, -1);
        foot.box(frame, 25, 27, 0, 44, -8, 8);
        Skin poster = Skin.of(dice.pick(List.of(Ramp.TEAL, Ramp.PLUM, Ramp.RED)))
                .toned(1)
                .with(Motif.POSTER)
                .slot(1, Ramp.WHITE.ordinal())
                .slot(2, Ramp.YELLOW.ordinal())
                .onLayer(2);
        foot.moved(25.5, 0, 0).turned().board(poster, 14);
        foot.moved(26.5, 0, 0).turned().board(poster, 14);
        double[] eaves = Sculpt.oval(4, 29, 11, 46);
        double[] ridge = Sculpt.oval(4, 29, 3, 50);
        foot.solid(iron.toned(1), Sculpt.oval(4, 29, 11, 44), eaves, ridge);
        for (int pane = 0; pane < 8; pane++) {
            double left = 0.03 + pane % 4 * 0.24;
            foot.panel(Skin.of(Ramp.GLASS), Sculpt.side(eaves, ridge, pane / 4 * 2), left, left + 0.21, 0.15, 0.9);
        }
        foot.moved(-16, 0, 11).board(plate("BUS", Ramp.BLUE), 41);
    }

    /** A railed stairwell whose steps go down from its front, under an arch with the station's name. */
    static void subway(Sculpt foot, @Nullable String station, Skin iron) {
        Frame ground = foot.frame();
        for (int step = 0; step < 8; step++) {
            Skin tread = Skin.of(step < 4 ? Ramp.CONCRETE : Ramp.IRON)
                    .toned(step < 4 ? -step : 3 - step)
                    .onLayer(13);
            ground.top(tread, -10, 10, 0, 15 - step * 5, 20 - step * 5);
            ground.top(tread.toned(-1).onLayer(14), -10, 10, 0, 15 - step * 5, 17 - step * 5);
        }
        Skin stone = Skin.of(Ramp.GRANITE).toned(1);
        foot.box(stone, -10, 10, 0, 3, -22, -20);
        railing(foot.moved(0, 3, -21), iron, 7);
        for (int u : new int[] {-11, 11}) {
            foot.box(stone, u - 1, u + 1, 0, 3, -22, 20);
            railing(foot.moved(u, 3, 0).turned(), iron, 14);
            Sculpt post = foot.moved(u, 0, 20);
            post.post(iron.with(Swatch.UNLINED), 1, 0, 44);
        }
        foot.moved(0, 0, 20).board(plate(station == null ? "SUBWAY" : station, Ramp.BLUE), 44);
        foot.moved(0, 0, 20).lathe(Skin.of(Ramp.GLOW).toned(1).with(Swatch.GLOWING), 8, 1, 53, 2.6, 55, 2.6, 58, 1, 60);
    }

    private static void railing(Sculpt middle, Skin iron, int bars) {
        Skin skin = iron.with(new Bars(14));
        middle.frame().stamps(skin, 1 - bars * 3 / 2, 0, bars, 1, 3, 14);
        middle.frame().reversed().stamps(skin, 1 - bars * 3 / 2, 0, bars, 1, 3, 14);
    }

    private static Skin plate(String text, Ramp ramp) {
        return Skin.of(ramp).toned(1).with(new Plate(text, 0)).slot(1, Ramp.WHITE.ordinal());
    }
}
