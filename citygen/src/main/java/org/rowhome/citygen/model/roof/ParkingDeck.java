package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.art.roof.Stain;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** The top deck of a garage: rows of stalls on both sides of each aisle, some cars, and the head of the stair. */
record ParkingDeck(Roofer roofer, Plot plot) {
    private static final int STALL_WIDTH_TEXELS = 40;
    private static final int STALL_DEPTH_TEXELS = 76;
    private static final int AISLE_TEXELS = 84;

    void build() {
        Dice dice = roofer.dice();
        Pad all = plot.all();
        plot.byTheWall(60, 44, dice.on("stair"))
                .ifPresent(pad -> Plant.penthouse(roofer, pad, Skin.of(roofer.paint()), 46));
        int module = 2 * STALL_DEPTH_TEXELS + AISLE_TEXELS;
        int modules = Math.max(1, (all.depth() - 16) / module);
        int pitch = (all.depth() - 16) / modules;
        for (int row = 0; row < 2 * modules && roofer.level() < 6; row++) {
            int out = 8 + row / 2 * pitch + (row % 2 == 0 ? 0 : pitch - STALL_DEPTH_TEXELS - 2);
            for (int u = 48; u < all.width() - 88; u += STALL_WIDTH_TEXELS) {
                Dice stall = dice.on(row).on(u);
                plot.claim(u, out, STALL_WIDTH_TEXELS - 1, STALL_DEPTH_TEXELS).ifPresent(pad -> stall(pad, stall));
                if (row % 2 == 0 && u % 80 == 48 && roofer.level() < 3) {
                    plot.overlay(u, out + pitch / 2 - 2, 32, 4)
                            .ifPresent(dash -> dash.paint(Skin.of(Ramp.YELLOW).toned(-1), 2));
                }
            }
        }
    }

    private void stall(Pad pad, Dice dice) {
        if (pad.level() < 4) {
            pad.lay(Skin.of(Ramp.WHITE).with(Fitting.STALL), 2);
        }
        if (!dice.on("taken").chance(0.5)) {
            if (pad.level() < 2 && dice.on("oil").chance(0.5)) {
                pad.middle(16, 16).lay(plot.coating().toned(-1).with(new Stain(8, dice.below(6))), 1);
            }
            return;
        }
        Skin paint = Skin.of(
                roofer.style().ramp(dice.on("paint").pick(roofer.style().life().paints())));
        if (pad.level() > 2) {
            pad.middle(26, 64).block(paint, 18);
            return;
        }
        Sculpt car = dice.on("reversed").chance(0.5)
                ? pad.centre()
                : pad.centre().turned().turned();
        int tail = dice.on("estate").chance(0.5) ? -29 : -21;
        pad.middle(24, 54).block(Skin.of(Ramp.IRON).toned(-2), 4);
        car.solid(paint, Sculpt.slab(13, -32, 32, 3, 4), Sculpt.slab(13, -32, 32, 3, 14));
        car.solid(Skin.of(Ramp.GLASS).toned(-2), Sculpt.slab(12, tail, 16, 1, 14), Sculpt.slab(10, tail + 5, 7, 1, 23));
        car.frame().face(paint.onLayer(2), Sculpt.slab(10, tail + 5, 7, 1, 23));
    }
}
