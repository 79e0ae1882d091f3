package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.art.roof.Stain;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;

/** The patches, puddle marks and drains of a flat roof. */
final class Wear {
    private Wear() {}

    static void build(Plot plot, Dice dice, int count) {
        Skin plain = plot.coating().with(Plain.PLAIN);
        int level = plot.all().level();
        for (int i = 0; i < count && level < 3; i++) {
            Dice mark = dice.on("wear").on(i);
            if (mark.on("patch").chance(0.55)) {
                Skin felt = mark.on("tar").chance(0.25)
                        ? Skin.of(Ramp.SLATE).toned(-1)
                        : plain.toned(mark.on("tone").chance(0.5) ? 1 : -1);
                plot.overlayAnywhere(
                                mark.on("width").between(14, 44),
                                mark.on("depth").between(10, 24),
                                mark)
                        .ifPresent(pad -> pad.paint(felt, 2));
            } else {
                int radius = 8 + 4 * mark.on("radius").below(4);
                plot.overlayAnywhere(2 * radius, 2 * radius, mark).ifPresent(pad -> {
                    pad.lay(plain.toned(-1).with(new Stain(radius, mark.below(6))), 1);
                    if (level == 0 && mark.on("drain").chance(0.5)) {
                        pad.middle(7, 7).lay(plain.toned(-1).with(Fitting.DRAIN), 3);
                    }
                });
            }
        }
    }
}
