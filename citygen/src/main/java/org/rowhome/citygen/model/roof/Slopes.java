package org.rowhome.citygen.model.roof;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.geo.Skeleton;
import org.rowhome.citygen.geo.Skeleton.Crease;
import org.rowhome.citygen.geo.Skeleton.Span;
import org.rowhome.citygen.geo.Skeleton.Sweep;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.Ramp;

/**
 * A skeleton raised into slopes and gable ends, with their ridges, hips and verges.
 *
 * @param eaves a frame for each edge of the outline, at the height of the eave
 */
record Slopes(
        Roofer roofer, Section section, List<Frame> eaves, IntFunction<Wall> facing, Skeleton skeleton, Skin covering) {
    /** Neighbouring faces do not share their corners, so they overlap a little instead. */
    private static final double OVERLAP = 0.03;

    private static final double MAX_MITRE = 2.5;
    private static final int VERGE_TEXELS = 3;

    void build() {
        for (Sweep sweep : skeleton.sweeps()) {
            Frame eave = eaves.get(sweep.edge());
            Span low = sweep.from().time() == 0 ? overhanging(sweep) : sweep.from();
            Span high = sweep.to();
            double lowPx = section.heightAt(low.time());
            double highPx = section.heightAt(high.time());
            eave.face(
                    isGable(sweep) ? wall(sweep.edge()) : covering,
                    low.left() - OVERLAP,
                    lowPx,
                    -low.inset(),
                    Math.max(low.left(), low.right()) + OVERLAP,
                    lowPx,
                    -low.inset(),
                    Math.max(high.left(), high.right()) + OVERLAP,
                    highPx,
                    -high.inset(),
                    high.left() - OVERLAP,
                    highPx,
                    -high.inset());
            if (low.inset() < 0 && low.width() > 0 && roofer.level() < 2) {
                eave.moved(0, 0, -low.inset())
                        .wall(covering.with(Plain.PLAIN).toned(-1), low.left(), low.right(), -2, 0);
            }
        }
        for (Crease crease : skeleton.creases()) {
            if (roofer.level() < 3) {
                dress(crease);
            }
        }
    }

    boolean isParty(int edge) {
        return facing.apply(edge) == Wall.PARTY;
    }

    private Skin wall(int edge) {
        return roofer.walls().apply(facing.apply(edge));
    }

    static boolean isGable(Sweep sweep) {
        return sweep.to().inset() == 0;
    }

    /** The widest stretch of an edge's face at one time. */
    Optional<Span> across(int edge, double time) {
        return skeleton.sweeps().stream()
                .filter(sweep -> sweep.edge() == edge
                        && sweep.from().time() <= time
                        && time < sweep.to().time())
                .map(sweep -> sweep.from().towards(sweep.to(), time))
                .max(Comparator.comparingDouble(Span::width));
    }

    /** The highest sweep of an edge's face. */
    Optional<Sweep> summit(int edge) {
        return skeleton.sweeps().stream()
                .filter(sweep -> sweep.edge() == edge)
                .max(Comparator.comparingDouble(sweep -> sweep.to().time()));
    }

    private Span overhanging(Sweep sweep) {
        int overhang = section.roof().overhangTexels();
        Span wall = sweep.from();
        Span out = wall.towards(sweep.to(), -overhang);
        double most = MAX_MITRE * overhang;
        return overhang == 0
                ? wall
                : new Span(
                        out.time(),
                        out.inset(),
                        Math.max(wall.left() - most, Math.min(wall.left() + most, out.left())),
                        Math.max(wall.right() - most, Math.min(wall.right() + most, out.right())));
    }

    private void dress(Crease crease) {
        boolean before = lies(crease, crease.before());
        boolean after = lies(crease, crease.after());
        if (before != after) {
            int gable = before ? crease.before() : crease.after();
            if (roofer.level() < 2) {
                verge(crease, gable);
            }
        } else if (!before
                && crease.convex()
                && turn(crease) < 0.8
                && crease.from().distance(crease.to()) > 4 << roofer.level()) {
            cap(crease);
        }
    }

    private double turn(Crease crease) {
        Frame a = eaves.get(crease.before());
        Frame b = eaves.get(crease.after());
        return a.alongX() * b.alongX() + a.alongZ() * b.alongZ();
    }

    /** Whether a crease is in the plane of an edge's wall. */
    private boolean lies(Crease crease, int edge) {
        Frame wall = eaves.get(edge);
        return Math.abs(out(wall, crease.from())) < 0.2 && Math.abs(out(wall, crease.to())) < 0.2;
    }

    /** A party wall stands proud of the roof, as a fire break. */
    private void verge(Crease crease, int edge) {
        Frame gable = eaves.get(edge);
        boolean party = isParty(edge);
        boolean forward = along(gable, crease.from()) < along(gable, crease.to());
        Coordinate left = forward ? crease.from() : crease.to();
        Coordinate right = forward ? crease.to() : crease.from();
        double u0 = along(gable, left);
        double u1 = along(gable, right);
        boolean tiled = covering.drawing() == Covering.PANTILES;
        int proud = party && !tiled ? 4 : 2;
        double h0 = section.heightAt(left.z);
        double h1 = section.heightAt(right.z);
        if (Math.abs(h1 - h0) < 0.5) {
            h0 = Math.rint(h0);
            h1 = h0;
        }
        Skin top = tiled
                ? covering.with(Plain.PLAIN).toned(1)
                : party ? Skin.of(Ramp.CONCRETE).toned(-1) : roofer.trim();
        Skin side = party && !tiled ? wall(edge) : top;
        gable.face(side, u0, h0, 0, u1, h1, 0, u1, h1 + proud, 0, u0, h0 + proud, 0);
        gable.face(
                top,
                u0,
                h0 + proud,
                0,
                u1,
                h1 + proud,
                0,
                u1,
                h1 + proud,
                -VERGE_TEXELS,
                u0,
                h0 + proud,
                -VERGE_TEXELS);
        gable.face(
                side,
                u1,
                h1,
                -VERGE_TEXELS,
                u0,
                h0,
                -VERGE_TEXELS,
                u0,
                h0 + proud,
                -VERGE_TEXELS,
                u1,
                h1 + proud,
                -VERGE_TEXELS);
    }

    private void cap(Crease crease) {
        Coordinate from = crease.from();
        Coordinate to = crease.to();
        double length = from.distance(to);
        Frame line = new Frame(
                roofer.mesh(),
                from.x,
                from.y,
                (to.x - from.x) / length,
                (to.y - from.y) / length,
                length,
                roofer.eavePx());
        double h0 = section.heightAt(from.z) + 1;
        double h1 = section.heightAt(to.z) + 1;
        if (h1 - h0 < 0.5) {
            h0 = Math.rint(h0);
            h1 = h0;
        }
        double half = roofer.level() == 0 ? 1.5 : 1 << roofer.level() >> 1;
        line.face(
                covering.with(Plain.PLAIN).toned(1).onLayer(1),
                0,
                h0,
                half,
                length,
                h1,
                half,
                length,
                h1,
                -half,
                0,
                h0,
                -half);
    }

    private static double along(Frame frame, Coordinate at) {
        return (at.x - frame.originX()) * frame.alongX() + (at.y - frame.originZ()) * frame.alongZ();
    }

    private static double out(Frame frame, Coordinate at) {
        return (at.y - frame.originZ()) * frame.alongX() - (at.x - frame.originX()) * frame.alongZ();
    }
}
