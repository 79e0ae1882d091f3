package org.rowhome.citygen.model.building;

import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.stamp.GhostSign;
import org.rowhome.citygen.art.stamp.Scar;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.style.Feature;

/** What keeps a wall that faces no street from being blank: flues, patches and old advertisements. */
record Scars(Frame frame, Fenestration openings, WallPlan wall) {
    private static final int FLUE_TEXELS = 14;
    private static final int SPACING_TEXELS = 70;
    private static final int VARIANTS = 6;

    void build() {
        int top = wall.crownPx();
        Dice dice = wall.dice().on("scars");
        if (frame.mesh().level() < 2 && wall.length() > 100 && !wall.isRear()) {
            flues(dice.on("flues"));
        }
        GhostSign sign = openings.ghostSign();
        if (sign != null) {
            frame.stamp(wall.skin().with(sign).onLayer(Relief.OPENINGS), wall.length() / 2, top - GhostSign.HEIGHT - 8);
        }
        boolean rendered = wall.skin().drawing() == Masonry.PLASTER;
        int count =
                frame.mesh().level() < 2 && wall.has(Feature.WORN) ? Math.min(8, wall.length() / SPACING_TEXELS) : 0;
        for (int i = 0; i < count; i++) {
            Dice patch = dice.on(i);
            int u = (2 * i + 1) * wall.length() / (2 * count) + patch.between(-8, 8);
            int foot = Math.max(wall.elevation().basePx(), wall.coveredPx(u - Scar.WIDTH / 2, u + Scar.WIDTH / 2));
            if (top - foot > Scar.HEIGHT && patch.on("there").chance(rendered ? 0.45 : 0.2)) {
                frame.stamp(
                        wall.skin()
                                .with(new Scar(rendered, patch.on("variant").below(VARIANTS)))
                                .onLayer(Relief.BANDS),
                        u,
                        patch.on("height").between(foot, top - Scar.HEIGHT) / 3 * 3);
            }
        }
    }

    /** Between bays, so that they miss the windows. */
    private void flues(Dice dice) {
        Bays bays = wall.bays();
        for (int bay = 1; bay < bays.count() && bays.width() > openings.windowTexels() + FLUE_TEXELS + 8; bay++) {
            int u = bays.start() + bay * bays.width() - FLUE_TEXELS / 2;
            int foot = Math.max(wall.elevation().basePx(), wall.coveredPx(u, u + FLUE_TEXELS) - 16);
            int top = wall.elevation().eavePx() - 1;
            if (top - foot > 24
                    && dice.on(bay).chance(bays.width() > 60 ? 0.55 : 0.2)
                    && !openings.isPainted()
                    && !openings.isBehindOutcrop(u + 7, top / 2)) {
                frame.ledge(wall.skin(), u, u + FLUE_TEXELS, foot, top, 3);
            }
        }
    }
}
