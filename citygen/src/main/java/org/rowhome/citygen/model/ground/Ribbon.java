package org.rowhome.citygen.model.ground;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.plan.Route;

/** Builds in the terms of a line that may bend and climb: texels along it and to its right, and pixels above it. */
record Ribbon(MeshBuilder mesh, Route route, double liftPx) {
    Ribbon lifted(double px) {
        return new Ribbon(mesh, route, liftPx + px);
    }

    double length() {
        return route.length();
    }

    void lay(Skin skin, double left, double right) {
        lay(skin, 0, length(), left, right);
    }

    /** A rectangle on each straight stretch, and a wedge outside each bend, so that no face twists or folds. */
    void lay(Skin skin, double from, double to, double left, double right) {
        stretches(from, to, (frame, start, end) -> frame.face(skin, rectangle(start, end, left, right)));
        double[] stations = route.stations(from, to);
        for (int i = 1; i < stations.length - 1; i++) {
            Frame before = frame(stations[i - 1]).moved(stations[i] - stations[i - 1], height(stations[i]), 0);
            Frame after = frame(stations[i]).moved(0, height(stations[i]), 0);
            boolean turnsLeft = before.alongZ() * after.alongX() > before.alongX() * after.alongZ();
            double inner = turnsLeft ? Math.max(0, left) : Math.min(0, right);
            double outer = turnsLeft ? right : left;
            if ((outer - inner) * (turnsLeft ? 1 : -1) > 0 && mesh.level() < 5) {
                double[] first = (turnsLeft ? before : after).toPlan(0, 0, inner, 0, 0, outer);
                double[] second = (turnsLeft ? after : before).toPlan(0, 0, outer, 0, 0, inner);
                mesh.face(
                        skin,
                        DoubleStream.concat(
                                        DoubleStream.of(first),
                                        DoubleStream.of(second).limit(inner == 0 ? 3 : 6))
                                .toArray());
            }
        }
    }

    /** As {@link #lay}, but the drawing's U follows the line. */
    void layAlong(Skin skin, double from, double to, double left, double right) {
        Tile tile = mesh.tile(skin.drawing());
        stretches(
                from,
                to,
                (frame, start, end) -> mesh.stamp(
                        skin, tile.width(), tile.height(), frame.toPlan(rectangle(start, end, left, right))));
    }

    /** A drawing lying flat, centred on a position. Its U runs along the line, or back. */
    void mark(Skin skin, double along, double right, boolean forward) {
        Frame at = frame(along).moved(0, height(along), right);
        flat(
                forward ? at : new Frame(mesh, at.originX(), at.originZ(), -at.alongX(), -at.alongZ(), 0, at.floorPx()),
                skin);
    }

    void steam(double along, double right) {
        frame(along).vent(Vent.Kind.STEAM, 0, height(along), right);
    }

    /** A drawing lying flat, centred on a frame's origin. */
    static void flat(Frame at, Skin skin) {
        Tile tile = at.mesh().tile(skin.drawing());
        int halfU = (tile.width() << at.mesh().level()) / 2;
        int halfV = (tile.height() << at.mesh().level()) / 2;
        at.mesh()
                .stamp(
                        skin,
                        tile.width() + 1,
                        tile.height() + 1,
                        at.toPlan(-halfU, 0, halfV, halfU, 0, halfV, halfU, 0, -halfV, -halfU, 0, -halfV));
    }

    /** An upright face between two heights, each given by the line's own. */
    void wall(
            Skin skin,
            double from,
            double to,
            double right,
            boolean facesRight,
            DoubleUnaryOperator foot,
            double topPx) {
        double[] stations = route.stations(from, to);
        for (int i = 1; i < stations.length; i++) {
            double first = stations[facesRight ? i - 1 : i];
            double second = stations[facesRight ? i : i - 1];
            Coordinate a = route.exact(first, right);
            Coordinate b = route.exact(second, right);
            mesh.face(
                    skin,
                    a.x,
                    foot.applyAsDouble(height(first)),
                    a.y,
                    b.x,
                    foot.applyAsDouble(height(second)),
                    b.y,
                    b.x,
                    height(second) + topPx,
                    b.y,
                    a.x,
                    height(first) + topPx,
                    a.y);
        }
    }

    /** A low wall with two faces, two ends and a top. */
    void block(Skin side, Skin top, double from, double to, double left, double right, double heightPx) {
        wall(side, from, to, right, true, DoubleUnaryOperator.identity(), heightPx);
        wall(side, from, to, left, false, DoubleUnaryOperator.identity(), heightPx);
        lifted(heightPx).lay(top, from, to, left, right);
        frame(from)
                .moved(0, height(from), 0)
                .face(side, 0, 0, left, 0, 0, right, 0, heightPx, right, 0, heightPx, left);
        frame(to).moved(0, height(to), 0).face(side, 0, 0, right, 0, 0, left, 0, heightPx, left, 0, heightPx, right);
    }

    /** At height 0, with its origin on the line. */
    Frame frame(double along) {
        Edge edge = route.edgeAt(along);
        Coordinate at = route.exact(along, 0);
        return new Frame(mesh, at.x, at.y, edge.alongX(), edge.alongZ(), 0, 0);
    }

    double height(double along) {
        return route.heightPx(along) + liftPx;
    }

    /** The corners of one straight stretch, in the frame at its start. */
    private double[] rectangle(double start, double end, double left, double right) {
        double first = height(start);
        double last = height(end);
        return new double[] {0, first, right, end - start, last, right, end - start, last, left, 0, first, left};
    }

    private void stretches(double from, double to, Stretch each) {
        double[] stations = route.stations(from, to);
        for (int i = 1; i < stations.length; i++) {
            if (stations[i] - stations[i - 1] > 0.1) {
                each.build(frame(stations[i - 1]), stations[i - 1], stations[i]);
            }
        }
    }

    private interface Stretch {
        void build(Frame frame, double start, double end);
    }
}
