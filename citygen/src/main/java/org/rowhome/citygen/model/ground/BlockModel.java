package org.rowhome.citygen.model.ground;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Flecks;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.style.Ramp;

/** A block's ground: its curb, its sidewalk and its covers. */
public final class BlockModel {
    private static final int CURBSTONE_TEXELS = 3;
    private static final int MAX_COVER_LAYER = 8;

    private BlockModel() {}

    public static void build(MeshBuilder mesh, Block block) {
        mesh.floor(Skin.of(Ramp.SIDEWALK).with(Courses.SLABS).onLayer(1), block.curb(), Grid.CURB_PX);
        for (Cover cover : block.covers()) {
            mesh.floor(
                    skin(cover.kind())
                            .onLayer(Math.min(MAX_COVER_LAYER, 2 + cover.kind().ordinal())),
                    cover.shape(),
                    Grid.CURB_PX);
        }
        Skin stone = Skin.of(Ramp.GRANITE).onLayer(2);
        for (Edge edge : block.curb().edges()) {
            Frame curb = Frame.of(mesh, edge, 0);
            curb.wall(stone, 0, curb.length(), 0, Grid.CURB_PX);
            curb.top(stone, 0, curb.length(), Grid.CURB_PX, -CURBSTONE_TEXELS, 0);
        }
    }

    private static Skin skin(Cover.Kind kind) {
        return switch (kind) {
            case YARD -> Skin.of(Ramp.BRICK).with(Courses.BRICK);
            default -> Skin.of(Ramp.GRASS).with(Flecks.LAWN);
            case WATER -> Skin.of(Ramp.WATER).with(Flecks.ASPHALT);
        };
    }
}
