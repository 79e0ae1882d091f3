package org.rowhome.citygen.model.building;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.stamp.Ironwork;
import org.rowhome.citygen.art.stamp.Mirrored;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** A stack of balconies, or a fire escape. Only the floors are modelled; the railings are stamps that repeat upwards. */
record Galleries(Frame frame, WallPlan wall, Outcrop outcrop) {
    void build() {
        int step = wall.elevation().storeyPx();
        int bottom = outcrop.bottomPx();
        int floors = (outcrop.topPx() - Ironwork.RAIL_PX - bottom) / step + 1;
        int out = outcrop.outTexels();
        int width = outcrop.widthTexels() / 4 * 4;
        int from = outcrop.centreTexels() - width / 2;
        boolean escape = outcrop.kind() == Outcrop.Kind.FIRE_ESCAPE;
        Ironwork.Kind kind = escape
                ? Ironwork.Kind.LANDING
                : !wall.isDressed()
                        ? Ironwork.Kind.PORCH
                        : wall.glazing() == BuildingType.Window.PICTURE
                                ? Ironwork.Kind.GLASS_BALCONY
                                : Ironwork.Kind.BALCONY;
        Skin floor = escape
                ? Skin.of(Ramp.IRON).toned(-1)
                : wall.isDressed()
                        ? wall.finishes().trim().toned(-1)
                        : Skin.of(Ramp.WOOD).toned(-1).with(Courses.BOARDS);
        Skin skin = wall.skin().slot(3, Ramp.WOOD.ordinal());
        for (int i = 0; i < floors; i++) {
            frame.top(floor, from, from + width, bottom + i * step + (escape ? 1 : 2), 0, out);
        }
        Frame front = frame.moved(0, 0, out);
        int flights = escape ? floors - 1 : 0;
        Relief.tiled(
                front,
                skin.with(new Ironwork(Ironwork.Kind.FIRE_STAIR, width, step)),
                from,
                from + width,
                bottom,
                bottom + flights * step);
        front.stamps(
                skin.with(new Ironwork(kind, width, 0)),
                outcrop.centreTexels(),
                bottom + flights * step,
                1,
                floors - flights,
                1,
                step);
        if (frame.mesh().level() < 2) {
            Skin end = skin.with(new Ironwork(kind, out, 0)).onLayer(Relief.BANDS);
            for (int u : new int[] {from, from + width}) {
                Relief.fin(frame, end, new Mirrored(end.drawing()), u, bottom, floors, step);
            }
        }
    }
}
