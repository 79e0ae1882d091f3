package org.rowhome.citygen.model.ground;

import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.RoadMark;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.room.Gates;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.StreetStyle;

/** A block's ground: its curb, its sidewalk, its covers and its strips. */
public final class BlockModel {
    private static final int CURBSTONE_TEXELS = 3;
    private static final int GUTTER_TEXELS = 4;
    private static final int SHOULDER_TEXELS = 6;
    private static final int LITTLE_SIDEWALK_TEXELS = 64;
    private static final int BAND_TEXELS = 16;
    private static final int STRAIGHT_TEXELS = 40;
    private static final int IRON_EVERY_TEXELS = 150;

    private BlockModel() {}

    public static void build(MeshBuilder mesh, Block block, StreetStyle style, Dice dice) {
        Skin sidewalk = Paving.sidewalk(style.sidewalkSurface());
        if (block.covers().stream().noneMatch(cover -> cover.shape().equals(block.curb()))) {
            mesh.floor(sidewalk.onLayer(Layer.GROUND), block.curb(), Grid.CURB_PX);
        }
        new CoverModel(mesh, block, sidewalk, dice).build();
        (mesh.level() < 3 ? Gates.strips(block) : block.strips())
                .forEach(strip -> StripModel.build(mesh, strip, sidewalk, dice));
        List<Edge> edges = block.curb().edges();
        Skin little = Paving.sidewalk(style.littleSidewalkSurface()).onLayer(Layer.SURFACE);
        for (int i = 0; i < edges.size() && mesh.level() < 4; i++) {
            Block.Border border = block.borders().get(i);
            Edge edge = edges.get(i);
            Frame curb = Frame.of(mesh, edge, 0);
            if (border == Block.Border.VERGE) {
                verge(curb);
            } else if (border.hasCurbstone()) {
                curbstone(curb, edge);
            } else if (border == Block.Border.OPEN) {
                Underlay.along(mesh, sidewalk, edge, Grid.CURB_PX);
            }
            if (border == Block.Border.LITTLE_STREET && edge.length() > STRAIGHT_TEXELS) {
                curb.top(little, 0, curb.length(), Grid.CURB_PX, -depth(block.curb(), edge, LITTLE_SIDEWALK_TEXELS), 0);
            } else if (border == Block.Border.STREET && edge.length() > 4 * STRAIGHT_TEXELS && mesh.level() < 3) {
                furnish(
                        curb,
                        depth(block.curb(), edge, 2 * BAND_TEXELS),
                        little,
                        dice.on(edge.from().x()).on(edge.from().z()));
            }
        }
    }

    private static void curbstone(Frame curb, Edge edge) {
        int level = curb.mesh().level();
        Skin stone = Skin.of(Ramp.GRANITE).onLayer(Layer.CURB);
        curb.wall(stone.onLayer(Layer.GROUND), 0, curb.length(), 0, Grid.CURB_PX);
        if (level < 2) {
            new Ribbon(
                            curb.mesh(),
                            new Route(Polyline.of(
                                    edge.from().toCoordinate(), edge.to().toCoordinate())),
                            Grid.CURB_PX)
                    .layAlong(
                            stone.toned(1).with(new Stripes(28, 1, Ink.BASE.tone(-2))),
                            0,
                            curb.length(),
                            -CURBSTONE_TEXELS,
                            0);
            curb.top(Paving.ASPHALT.toned(-1).onLayer(Layer.WEAR), 0, curb.length(), 0, 0, GUTTER_TEXELS);
        }
    }

    /** Where a country road ends in a bank of earth. */
    private static void verge(Frame edge) {
        edge.wall(Skin.of(Ramp.EARTH).onLayer(Layer.GROUND), 0, edge.length(), 0, Grid.CURB_PX);
        if (edge.mesh().level() < 3) {
            edge.top(Paving.GRAVEL.onLayer(Layer.WEAR), 0, edge.length(), 0, 0, SHOULDER_TEXELS);
        }
    }

    /** Some sidewalks have a paved band behind the curb, and all have the odd cover and crack. */
    private static void furnish(Frame curb, double room, Skin band, Dice dice) {
        if (room < 2 * BAND_TEXELS) {
            return;
        }
        if (dice.on("band").chance(0.45)) {
            curb.top(band, 36, curb.length() - 36, Grid.CURB_PX, -CURBSTONE_TEXELS - BAND_TEXELS, 0);
        }
        for (int along = 60; along < curb.length() - 60 && curb.mesh().level() == 0; along += IRON_EVERY_TEXELS) {
            Dice here = dice.on(along);
            if (here.chance(0.7)) {
                RoadMark mark = here.on("crack").chance(0.4) ? RoadMark.SHORT_CRACK : RoadMark.VALVE;
                Ribbon.flat(
                        curb.moved(along + here.on("along").below(40), Grid.CURB_PX, -25),
                        Skin.of(Ramp.SIDEWALK).with(mark).onLayer(Layer.LOTS));
            }
        }
    }

    /** How far the block reaches behind an edge, up to a limit. */
    private static double depth(Shape curb, Edge edge, int limit) {
        double depth = limit;
        for (double along : new double[] {2, edge.length() / 2, edge.length() - 2}) {
            Spot inside = edge.at(along, -2);
            depth = Math.min(depth, curb.distanceAlong(inside.x(), inside.z(), -edge.outX(), -edge.outZ()));
        }
        return Math.floor(depth);
    }
}
