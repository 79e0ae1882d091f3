package org.rowhome.citygen.model.ground;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Grit;
import org.rowhome.citygen.art.pattern.RoadMark;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.pattern.Turf;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Surface;

/** Paths, drives, rails, ramps and fences. */
final class StripModel {
    private static final int HALF_GAUGE_TEXELS = 12;
    private static final Skin BALLAST = Skin.of(Ramp.SIDEWALK).toned(-2).with(Grit.GRAVEL);

    /** Iron pales between two rails. */
    private record Pales(int height) implements Drawing {
        @Override
        public Tile draw() {
            return new Tile(4, height)
                    .bar(0, 0, height, Ink.BASE)
                    .row(0, 2, 4, Ink.BASE)
                    .row(0, height - 4, 4, Ink.BASE);
        }
    }

    private StripModel() {}

    static void build(MeshBuilder mesh, Strip strip, Skin sidewalk, Dice dice) {
        Ribbon line = new Ribbon(mesh, new Route(strip.line()), Grid.CURB_PX);
        double half = strip.widthTexels() / 2.0;
        int heightPx = strip.kind().heightPx();
        if (heightPx > 0
                ? mesh.level() > (strip.kind() == Strip.Kind.HEDGE ? 3 : 2)
                : strip.widthTexels() < 1 << mesh.level()) {
            return;
        }
        Dice own = dice.on(strip.line().hashCode());
        switch (strip.kind()) {
            case STREAM -> edged(line, half, Paving.WATER, Skin.of(Ramp.EARTH).toned(-1));
            case TRACK -> line.lay(Paving.of(Surface.EARTH).onLayer(Layer.PATH), -half, half);
            case GRAVEL_PATH -> line.lay(Paving.GRAVEL.toned(1).onLayer(Layer.PATH), -half, half);
            case PATH -> edged(line, half, sidewalk, Skin.of(Ramp.SIDEWALK).toned(-1));
            case STEPS ->
                line.layAlong(
                        Skin.of(Ramp.GRANITE)
                                .with(new Stripes(6, 2, Ink.BASE.tone(-2)))
                                .onLayer(Layer.CURB),
                        0,
                        line.length(),
                        -half,
                        half);
            case DRIVE -> line.lay(Paving.ASPHALT.onLayer(Layer.CURB), -half, half);
            case RAIL -> {
                // Wide enough to join that of the next track.
                line.lay(BALLAST.onLayer(Layer.FIRST_COVER), -2 * half, 2 * half);
                track(line, half);
            }
            case TRAM -> rails(line);
            case RAMP -> ramp(line, half);
            case FENCE -> {
                Skin boards = Skin.of(own.pick(List.of(Ramp.WOOD, Ramp.WOOD, Ramp.EARTH, Ramp.CONCRETE)));
                line.block(
                        boards.with(new Stripes(4, 1, Ink.BASE.tone(-1))),
                        boards,
                        0,
                        line.length(),
                        -half,
                        half,
                        heightPx);
            }
            case WALL ->
                line.block(
                        Skin.of(Ramp.BRICK).with(Courses.BRICK),
                        Skin.of(Ramp.CONCRETE),
                        0,
                        line.length(),
                        -half,
                        half,
                        heightPx);
            case HEDGE -> {
                Skin leaves = Skin.of(Ramp.LEAF).with(Turf.UNDERGROWTH);
                line.block(leaves, leaves, 0, line.length(), -half, half, heightPx);
            }
            case RAILING -> railing(mesh, strip.line(), Grid.CURB_PX, heightPx);
        }
    }

    /** Ballast, sleepers and rails. */
    static void track(Ribbon line, double half) {

        line.lay(BALLAST.onLayer(Layer.MARKING), -half, half);
        if (line.mesh().level() < 3) {
            line.layAlong(
                    BALLAST.with(new Stripes(12, 4, Ink.of(Ramp.EARTH))).onLayer(Layer.PATH),
                    0,
                    line.length(),
                    -HALF_GAUGE_TEXELS - 7,
                    HALF_GAUGE_TEXELS + 7);
        }
        rails(line);
    }

    static void rails(Ribbon line) {
        int level = line.mesh().level();
        if (level == 3 || level == 4) {
            line.lay(Skin.of(Ramp.EARTH).toned(-1).onLayer(Layer.RAMP), -HALF_GAUGE_TEXELS, HALF_GAUGE_TEXELS);
        }
        for (int side = -1; side <= 1 && level < 3; side += 2) {
            int middle = side * HALF_GAUGE_TEXELS;
            line.lay(
                    (level > 1 ? Skin.of(Ramp.IRON) : Skin.of(Ramp.SILVER)).onLayer(Layer.RAMP),
                    middle - Math.max(1, level),
                    middle + Math.max(1, level));
            if (level == 0) {
                line.lay(Skin.of(Ramp.IRON).toned(-1).onLayer(Layer.CURB), middle - 2, middle + 2);
            }
        }
    }

    private static void railing(MeshBuilder mesh, Polyline line, int floorPx, int heightPx) {
        Skin iron = Skin.of(Ramp.IRON).with(new Pales(heightPx));
        for (Edge edge : mesh.level() < 2 ? line.edges() : List.<Edge>of()) {
            Tile tile = mesh.tile(iron.drawing());
            for (Frame side : List.of(Frame.of(mesh, edge, floorPx), Frame.of(mesh, edge.reversed(), floorPx))) {
                mesh.stamp(
                        iron,
                        tile.width(),
                        tile.height() + 1,
                        side.toPlan(0, 0, 0, side.length(), 0, 0, side.length(), heightPx, 0, 0, heightPx, 0));
            }
        }
    }

    private static void edged(Ribbon line, double half, Skin middle, Skin edge) {
        boolean fine = line.mesh().level() < 2;
        if (fine) {
            line.lay(edge.onLayer(Layer.MARKING), -half, half);
        }
        line.lay(middle.onLayer(Layer.PATH), fine ? 2 - half : -half, fine ? half - 2 : half);
    }

    /** Painted on the sidewalk, with a lip that hides the curb's face. */
    private static void ramp(Ribbon line, double half) {
        if (line.mesh().level() < 2) {
            Frame in = line.frame(0);
            Frame curb = new Frame(line.mesh(), in.originX(), in.originZ(), -in.alongZ(), in.alongX(), 0, 0);
            Skin concrete = Skin.of(Ramp.CONCRETE).slot(2, Ramp.RED.ordinal()).onLayer(Layer.RAMP);
            Ribbon.flat(curb.moved(0, Grid.CURB_PX, -11), concrete.with(RoadMark.RAMP));
            curb.face(concrete, 2 - half, 0, 6, half - 2, 0, 6, half + 2, Grid.CURB_PX, 0, -half - 2, Grid.CURB_PX, 0);
        }
    }
}
