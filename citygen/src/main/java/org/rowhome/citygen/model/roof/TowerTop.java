package org.rowhome.citygen.model.roof;

import java.util.List;
import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** The top of a tower: a stepped lantern on masonry, and screened cooling plant on anything newer. */
final class TowerTop {
    private static final int STAGE_PX = 48;

    private TowerTop() {}

    static void build(Roofer roofer, Pad pad) {
        boolean masonry = !roofer.type().cornices().contains(BuildingType.Cornice.NONE);
        if (masonry && pad.depth() >= 60 && roofer.dice().on("lantern").chance(0.6)) {
            lantern(roofer, pad);
        } else {
            screened(roofer, pad);
        }
    }

    private static void lantern(Roofer roofer, Pad pad) {
        Pad ledge = pad.block(roofer.wall(), STAGE_PX + 8).inset(-3).block(roofer.trim(), 4);
        for (Pad side : pad.sides()) {
            side.grid(21, side.depth(), 14, 0)
                    .forEach(bay -> bay.mark(roofer.wall().with(Fitting.BELFRY), 6));
        }
        Pad eaves = ledge.inset(6);
        double run = Math.min(STAGE_PX, Math.min(eaves.width(), eaves.depth()) / 2);
        Skin cover = Skin.of(roofer.dice().on("copper").pick(List.of(Ramp.TEAL, Ramp.TEAL, Ramp.BRICK, Ramp.SLATE)))
                .with(Covering.SEAMS);
        for (Pad side : eaves.sides()) {
            side.frame()
                    .face(
                            cover,
                            0,
                            0,
                            side.depth(),
                            side.width(),
                            0,
                            side.depth(),
                            side.width() - run,
                            run,
                            side.depth() - run,
                            run,
                            run,
                            side.depth() - run);
        }
        Pad flat = eaves.inset((int) run).raised((int) run);
        flat.frame().top(cover.toned(-1), 0, flat.width(), 0, 0, flat.depth());
    }

    private static void screened(Roofer roofer, Pad pad) {
        Pad roof = Plant.penthouse(roofer, pad, roofer.wall(), STAGE_PX + 20);
        Skin casing = Plant.casing(roofer.dice());
        Pad plant = roof.part(0, 0, roof.width() - 30, roof.depth());
        plant.middle(Math.min(plant.width(), 240), Math.min(plant.depth(), 130))
                .grid(44, 44, 4, 34)
                .forEach(unit -> Plant.coolingTower(unit, casing));
        Plant.mast(roof.part(roof.width() - 20, 0, 20, roof.depth()).centre(), 36);
    }
}
