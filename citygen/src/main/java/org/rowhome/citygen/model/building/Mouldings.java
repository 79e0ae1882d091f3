package org.rowhome.citygen.model.building;

import java.util.List;
import org.rowhome.citygen.art.stamp.Frieze;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;

/**
 * Bands that stand out along a whole wall.
 *
 * @param mitreLeft how much longer a band is for each texel that it stands out, to meet the next wall's; negative where there is none
 */
record Mouldings(Frame frame, double mitreLeft, double mitreRight) {
    private static final double SHARPEST_MITRE = 1.5;

    static Mouldings of(Frame frame, WallPlan wall, List<WallPlan> all) {
        int place = all.indexOf(wall);
        WallPlan before = all.get(Math.floorMod(place - 1, all.size()));
        WallPlan after = all.get((place + 1) % all.size());
        return new Mouldings(frame, mitre(before, wall), mitre(wall, after));
    }

    private static double mitre(WallPlan first, WallPlan second) {
        Edge in = first.edge();
        Edge out = second.edge();
        if (!in.to().equals(out.from())
                || first.elevation().eavePx() != second.elevation().eavePx()
                || first.isDressed() != second.isDressed()
                || !first.frieze().equals(second.frieze())) {
            return -1;
        }
        double ahead = in.cosine(out);
        double turn = -(out.alongX() * in.outX() + out.alongZ() * in.outZ());
        return Math.clamp(turn / Math.max(0.1, 1 + ahead), 0, SHARPEST_MITRE);
    }

    /** Whether the wall ends there, or turns sharply outwards. */
    static boolean isCorner(double mitre) {
        return mitre < 0 || mitre > 0.5;
    }

    void course(Skin skin, Skin top, int h0, int h1, int out) {
        frame.moved(0, 0, out).wall(skin, from(out), to(out), h0, h1);
        frame.face(top, from(out), h1, out, to(out), h1, out, frame.length(), h1, 0, 0, h1, 0);
        ends(skin, h0, h1, out);
    }

    /** A frieze under a crown. Its ornament is centred on the wall. */
    void cornice(Frieze frieze, Skin skin, int topPx) {
        int level = frame.mesh().level();
        int crown = topPx - WallPlan.CROWN_PX;
        int foot = crown - frieze.heightPx();
        if (level > 2) {
            frame.wall(skin.onLayer(Relief.FITTINGS), 0, frame.length(), Math.min(foot, topPx - (1 << level)), topPx);
            return;
        }
        boolean deep = frieze.heightPx() > 12;
        int out = level == 2 ? 0 : deep ? 3 : 2;
        Frame face = frame.moved(0, 0, out);
        Skin band = skin.with(frieze).onLayer(level == 2 ? Relief.FITTINGS : 0);
        double spare = level == 0 ? Math.floor(Math.max(0, to(out) - from(out) - 4) % frieze.periodTexels() / 2) : 0;
        face.wall(skin, from(out), from(out) + spare, foot, crown);
        Relief.tiled(face, band, from(out) + spare, to(out), foot, crown);
        ends(skin.toned(-1), foot, crown, out);
        course(skin.toned(1), skin.toned(-1), crown, topPx, deep ? 6 : 4);
    }

    private void ends(Skin skin, int h0, int h1, int out) {
        double end = frame.length();
        if (mitreLeft < 0) {
            frame.face(skin, 0, h0, 0, 0, h0, out, 0, h1, out, 0, h1, 0);
        }
        if (mitreRight < 0) {
            frame.face(skin, end, h0, out, end, h0, 0, end, h1, 0, end, h1, out);
        }
    }

    private double from(int out) {
        return -Math.max(0, mitreLeft) * out;
    }

    private double to(int out) {
        return frame.length() + Math.max(0, mitreRight) * out;
    }
}
