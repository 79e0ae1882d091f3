package org.rowhome.citygen.model.building;

import java.util.List;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.stamp.Frieze;
import org.rowhome.citygen.art.stamp.Spandrelled;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** A three-sided oriel of pressed metal or boards, with a window in each side. */
record BayWindow(Frame frame, WallPlan wall, Outcrop outcrop) {
    void build() {
        int out = outcrop.outTexels();
        int from = outcrop.fromTexels();
        int to = outcrop.toTexels();
        int top = outcrop.topPx();
        Finishes finishes = wall.finishes();
        Skin clad = wall.isDressed()
                ? finishes.cornice()
                : Skin.of(wall.dice().on("siding").pick(List.of(Ramp.WHITE, Ramp.STUCCO, Ramp.TEAL, Ramp.SILVER)))
                        .with(Masonry.SIDING);
        side(Relief.turned(frame.moved(from, 0, 0), out, out), clad, 7);
        side(Relief.turned(frame.moved(from + out, 0, out), to - from - 2 * out, 0), clad, 15);
        side(Relief.turned(frame.moved(to - out, 0, out), out, -out), clad, 7);
        frame.face(Skin.of(Ramp.SLATE), from, top, 0, from + out, top, out, to - out, top, out, to, top, 0);
    }

    private void side(Frame side, Skin clad, int windowTexels) {
        int bottom = outcrop.bottomPx();
        int top = outcrop.topPx();
        side.wall(clad.toned(-1), 0, side.length(), bottom, top);
        Skin skin = clad.slot(3, Ramp.WHITE.ordinal()).onLayer(Relief.OPENINGS);
        int step = wall.elevation().storeyPx();
        int height = Math.min(30, Math.min(step, top - bottom) - 24) / 2 * 2;
        var window = new WindowStamp(BuildingType.Window.SASH, BuildingType.Head.NONE, windowTexels, height);
        int rows = (top - bottom - height - 20) / step + 1;
        side.stamps(skin.with(new Spandrelled(window)), (int) (side.length() / 2), bottom - 1, 1, rows, 1, step);
        if (side.mesh().level() < 2) {
            Relief.tiled(
                    side,
                    skin.with(new Frieze(BuildingType.Cornice.DENTIL)).onLayer(Relief.DRESSING),
                    0,
                    side.length(),
                    top - 6,
                    top - 2);
            side.wall(clad.with(Plain.PLAIN).toned(1).onLayer(Relief.DRESSING), 0, side.length(), top - 2, top);
        }
    }
}
