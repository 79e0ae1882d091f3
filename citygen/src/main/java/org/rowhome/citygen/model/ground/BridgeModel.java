package org.rowhome.citygen.model.ground;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.StreetStyle;

/** A deck between parapets, on piers or on a walled bank. */
public final class BridgeModel {
    private static final int GIRDER_PX = 16;
    private static final int ARCH_RING_PX = 8;
    private static final int PARAPET_TEXELS = 4;
    private static final int PIER_TEXELS = 10;

    /** Consecutive decks overlap by this much, so that a bend between them shows no crack. */
    private static final int OVERLAP_TEXELS = 12;

    private BridgeModel() {}

    public static void build(MeshBuilder mesh, Bridge bridge, StreetStyle style) {
        Ribbon deck = new Ribbon(mesh, bridge.route(), 0);
        double half = bridge.widthTexels() / 2.0;
        boolean onRails = bridge.kind().hasRails();
        boolean driven = bridge.kind().isDriven();
        Skin sidewalk = Paving.sidewalk(style.sidewalkSurface());
        Ribbon surface = driven ? deck : deck.lifted(Grid.CURB_PX);
        double roadway = bridge.solid() && driven ? half - Math.min(bridge.sidewalkTexels(), PARAPET_TEXELS) : half;
        surface.lay(
                driven ? Paving.ASPHALT : sidewalk, -OVERLAP_TEXELS, deck.length() + OVERLAP_TEXELS, -roadway, roadway);
        if (onRails) {
            StripModel.track(surface, half - PARAPET_TEXELS);
        }
        Skin concrete = Skin.of(Ramp.CONCRETE);
        for (int side = -1; side <= 1 && mesh.level() < 6; side += 2) {
            boolean right = side > 0;
            if (bridge.solid()) {
                deck.wall(concrete.with(Courses.ASHLAR), 0, deck.length(), side * half, right, top -> -1, 0);
            } else if (bridge.build() == Bridge.Build.ARCHES && mesh.level() < 5) {
                arches(deck, bridge, side);
            } else {
                deck.wall(
                        Skin.of(onRails ? Ramp.IRON : Ramp.TEAL).toned(-1).with(new Stripes(24, 1, Ink.BASE.tone(-1))),
                        0,
                        deck.length(),
                        side * half,
                        right,
                        top -> top - GIRDER_PX,
                        0);
            }
            double from = 0;
            for (Bridge.Gap gap : bridge.gaps()) {
                if (gap.right() == right) {
                    edge(deck, bridge, sidewalk, side, from, gap.from());
                    from = gap.to();
                }
            }
            edge(deck, bridge, sidewalk, side, from, deck.length());
        }
        for (int along : mesh.level() < 5 ? bridge.piers() : List.<Integer>of()) {
            if (bridge.build() == Bridge.Build.ARCHES) {
                deck.frame(along)
                        .box(
                                Skin.of(Ramp.STONE).with(Courses.ASHLAR),
                                -PIER_TEXELS - 4,
                                PIER_TEXELS + 4,
                                Water.LEVEL_PX,
                                Math.floor(deck.height(along)) - 4,
                                -half - 10,
                                half + 10);
            } else {
                pier(deck.frame(along), half, Math.floor(deck.height(along)) - GIRDER_PX);
            }
        }
    }

    private static void edge(Ribbon deck, Bridge bridge, Skin sidewalk, int side, double from, double to) {
        double outer = side * bridge.widthTexels() / 2.0;
        if (to - from < 2) {
            return;
        }
        if (bridge.sidewalkTexels() > 2 * PARAPET_TEXELS) {
            double inner = outer - side * bridge.sidewalkTexels();
            deck.block(
                    Skin.of(Ramp.GRANITE),
                    sidewalk.onLayer(Layer.RAMP),
                    from,
                    to,
                    Math.min(inner, outer),
                    Math.max(inner, outer),
                    Grid.CURB_PX);
        }
        if (deck.mesh().level() < 4) {
            double inner =
                    outer - side * Math.max(PARAPET_TEXELS, 1 << deck.mesh().level());
            Skin concrete = Skin.of(Ramp.CONCRETE);
            deck.block(
                    concrete.with(new Stripes(20, 2, Ink.BASE.tone(-1))),
                    concrete.toned(1),
                    from,
                    to,
                    Math.min(inner, outer),
                    Math.max(inner, outer),
                    Bridge.PARAPET_PX);
        }
    }

    /** One face of the bridge: from pier to pier, a wall whose foot is an arch with a ring of paler stone. */
    private static void arches(Ribbon deck, Bridge bridge, int side) {
        Skin stone = Skin.of(Ramp.STONE).toned(-1).with(Courses.ASHLAR);
        Skin ring = Skin.of(Ramp.STONE).toned(1).onLayer(Layer.GROUND);
        int steps = deck.mesh().level() < 3 ? 12 : 6;
        for (int span = 0; span <= bridge.piers().size(); span++) {
            double from = span == 0 ? 0 : bridge.piers().get(span - 1);
            double to = span == bridge.piers().size()
                    ? deck.length()
                    : bridge.piers().get(span);
            for (int step = 0; step < steps; step++) {
                int left = side > 0 ? step : step + 1;
                int right = side > 0 ? step + 1 : step;
                double[] a = spandrel(
                        deck,
                        from + (to - from) * left / steps,
                        2.0 * left / steps - 1,
                        side * bridge.widthTexels() / 2.0);
                double[] b = spandrel(
                        deck,
                        from + (to - from) * right / steps,
                        2.0 * right / steps - 1,
                        side * bridge.widthTexels() / 2.0);
                deck.mesh().face(stone, a[0], a[1], a[2], b[0], b[1], b[2], b[0], b[3], b[2], a[0], a[3], a[2]);
                deck.mesh()
                        .face(
                                ring,
                                a[0],
                                a[1],
                                a[2],
                                b[0],
                                b[1],
                                b[2],
                                b[0],
                                b[1] + ARCH_RING_PX,
                                b[2],
                                a[0],
                                a[1] + ARCH_RING_PX,
                                a[2]);
            }
        }
    }

    /** X, the height of the foot, Z and the height of the top, at a share of the way from an arch's crown to its pier. */
    private static double[] spandrel(Ribbon deck, double along, double fromCrown, double right) {
        Coordinate at = deck.route().exact(along, right);
        double crown = deck.height(along) - ARCH_RING_PX - 2;
        return new double[] {
            at.x,
            Water.LEVEL_PX + (crown - Water.LEVEL_PX) * Math.sqrt(1 - fromCrown * fromCrown),
            at.y,
            deck.height(along)
        };
    }

    private static void pier(Frame at, double half, double topPx) {
        Skin stone = Skin.of(Ramp.CONCRETE).with(Courses.ASHLAR);
        double shaft = Math.floor(half * 0.7);
        if (topPx > Water.LEVEL_PX + 12) {
            at.box(stone, -PIER_TEXELS, PIER_TEXELS, Water.LEVEL_PX, topPx - 10, -shaft, shaft);
            at.box(Skin.of(Ramp.CONCRETE), -PIER_TEXELS - 2, PIER_TEXELS + 2, topPx - 10, topPx, -half - 3, half + 3);
        }
    }
}
