package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.RoofShape;

/** A bell tower over a church's door, under a spire or a cupola. */
final class Steeple {
    private static final int BELFRY_PX = 64;

    private Steeple() {}

    static void build(Roofer roofer, Door door) {
        Building building = roofer.building();
        Edge front = building.footprint().edges().get(door.wall());
        int half = (int) Math.clamp(front.length() / 6, 16, 38);
        int centre = (int) Math.max(half, Math.min(front.length() - half, door.centreTexels()));
        Spot middle = front.at(centre, -half);
        if (!building.footprint().contains(middle.x(), middle.z())) {
            return;
        }
        Sculpt foot = new Sculpt(Frame.of(roofer.mesh(), front, roofer.eavePx()).moved(centre, 0, 1 - half));
        int top = roofer.risePx() + building.look().steeplePx();
        int shaft = roofer.risePx() + 30;
        stage(roofer, foot, roofer.wall(), half, 0, shaft, Fitting.CLOCK);
        Skin belfry = roofer.dice().on("timber").chance(0.4) ? Skin.of(Ramp.WHITE) : roofer.wall();
        stage(
                roofer,
                foot,
                belfry.slot(1, roofer.trim().paint() & 0xFF),
                half - 4,
                shaft,
                shaft + BELFRY_PX,
                Fitting.BELFRY);
        Sculpt crown = foot.moved(0, shaft + BELFRY_PX, 0);
        int left = top - shaft - BELFRY_PX;
        Skin cover = roofer.dice().on("copper").chance(0.5)
                ? Skin.of(Ramp.TEAL)
                : Skin.of(Ramp.SLATE).with(Covering.SLATES);
        if (roofer.dice().on("spire").chance(0.6)) {
            Cupola.turn(crown, cover, RoofShape.CONE, half - 7, left);
            for (int corner = 0; corner < 4 && roofer.level() < 3; corner++) {
                crown = crown.turned();
                crown.moved(half - 7, 0, half - 7).lathe(roofer.trim(), 4, 3, 0, 3, 10, 0, 26);
            }
        } else {
            int drum = Math.min(30, left / 4);
            crown.lathe(roofer.trim(), 8, half - 10, 0, half - 10, drum - 5, half - 8, drum - 3, half - 8, drum);
            Cupola.turn(crown.moved(0, drum, 0), cover, RoofShape.ONION, half - 6, Math.min(left - drum, 3 * half));
        }
    }

    private static void stage(Roofer roofer, Sculpt foot, Skin skin, int half, int fromPx, int toPx, Fitting opening) {
        foot.post(skin, half, fromPx, toPx - 4);
        foot.post(roofer.trim(), half + 3, toPx - 4, toPx);
        Sculpt side = foot;
        for (int i = 0; i < 4 && roofer.level() < 4; i++) {
            side.frame()
                    .moved(0, 0, half)
                    .stamp(
                            skin.with(opening).onLayer(2),
                            0,
                            toPx - 12 - opening.draw().height());
            side = side.turned();
        }
    }
}
