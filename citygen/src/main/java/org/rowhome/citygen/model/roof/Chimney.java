package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.style.Ramp;

/** A stack with a corbelled cap and a pot on each flue. */
final class Chimney {
    private static final int FLUE_TEXELS = 6;
    private static final int HALF_DEPTH_TEXELS = 4;

    private Chimney() {}

    /** Centred on the frame's origin, with its flues along U. */
    static void build(Roofer roofer, Frame foot, int flues, int fromPx, int topPx) {
        int half = flues * FLUE_TEXELS / 2 + 2;
        int deep = HALF_DEPTH_TEXELS;
        if (roofer.level() > (flues > 1 ? 3 : 2)) {
            return;
        }
        foot.box(roofer.stack(), -half, half, fromPx, topPx, -deep, deep);
        if (roofer.level() >= 2) {
            return;
        }
        if (roofer.level() == 0) {
            foot.box(roofer.stack().with(Plain.PLAIN), -half - 1, half + 1, topPx - 4, topPx - 1, -deep - 1, deep + 1);
        }
        foot.top(Skin.of(Ramp.CONCRETE).toned(-2).onLayer(1), -half, half, topPx, -deep, deep);
        boolean pots = roofer.dice().on("pots").chance(0.7);
        for (int flue = 0; flue < flues; flue++) {
            int u = -half + 3 + flue * FLUE_TEXELS;
            int mouth = topPx + (pots ? roofer.dice().on("pot").on(flue).between(4, 7) : 0);
            if (pots) {
                foot.box(Skin.of(Ramp.BRICK).toned(1), u, u + 4, topPx, mouth, -2, 2);
            }
            if (flue == 0 && roofer.dice().on("fire").on(topPx).chance(0.3)) {
                foot.vent(Vent.Kind.SMOKE, u + 2, mouth, 0);
            }
            if (roofer.level() == 0 || !pots) {
                foot.top(Skin.of(Ramp.IRON).toned(-2).onLayer(2), u + 1, u + 3, mouth, -1, 1);
            }
        }
    }
}
