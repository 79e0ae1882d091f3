package org.rowhome.citygen.model.ground;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Flecks;
import org.rowhome.citygen.art.pattern.Grit;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.pattern.Turf;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Surface;

/** What covers a block behind its sidewalks. */
record CoverModel(MeshBuilder mesh, Block block, Skin sidewalk, Dice dice) {
    private static final List<Ramp> FLOWERS = List.of(Ramp.BLOSSOM, Ramp.RED, Ramp.YELLOW, Ramp.PLUM);
    private static final int BED_TEXELS = 10;

    void build() {
        List<Envelope> lowest = new ArrayList<>();
        for (Cover cover : block.covers()) {
            Envelope box = cover.shape().envelope();
            int layer = switch (cover.kind()) {
                case MEADOW, YARD -> Layer.LOTS;
                case GARDEN, PATIO, BED, FORECOURT, WATER, COURT, PITCH, PLAYGROUND -> Layer.YARD;
                default ->
                    Layer.FIRST_COVER + (lowest.stream().anyMatch(other -> other.contains(box.centre())) ? 1 : 0);
            };
            if (layer == Layer.FIRST_COVER) {
                lowest.add(box);
            }
            if (layer == Layer.LOTS || Math.max(box.getWidth(), box.getHeight()) >= 2 << mesh.level()) {
                Dice own = dice.on((long) box.getMinX()).on((long) box.getMinY());
                mesh.floor(skin(cover.kind(), own).onLayer(layer), cover.shape(), Grid.CURB_PX);
                if (mesh.level() < 3) {
                    detail(cover, own);
                }
            }
        }
    }

    private Skin skin(Cover.Kind kind, Dice own) {
        Skin grass = Skin.of(Ramp.GRASS).toned(-1).slot(2, Ramp.YELLOW.ordinal());
        return switch (kind) {
            case MEADOW -> grass.with(Turf.MEADOW);
            case YARD -> Skin.of(Ramp.CONCRETE).toned(-1).with(new Courses(32, 24, 16, 80, false));
            case FIELD ->
                Skin.of(own.pick(List.of(Ramp.LEAF_LIGHT, Ramp.YELLOW, Ramp.WOOD)))
                        .toned(-1)
                        .with(new Stripes(12, 4, Ink.BASE.tone(-1)));
            case GRAVEL -> Paving.GRAVEL;
            case WOOD -> Skin.of(Ramp.LEAF).toned(-1).with(Turf.UNDERGROWTH);
            case LAWN, CEMETERY, GARDEN -> grass.with(Turf.LAWN);
            case SAND -> Skin.of(Ramp.STUCCO).with(Grit.DUST);
            case PLAZA -> Paving.FLAGS;
            case DECK -> Skin.of(Ramp.WOOD).toned(own.between(-1, 0)).with(Courses.BOARDS);
            case CAR_PARK -> Paving.ASPHALT.with(Grit.DUST);
            case PATIO ->
                own.pick(List.of(
                        Paving.of(Surface.BRICK),
                        Paving.FLAGS,
                        Paving.of(Surface.PAVERS),
                        Paving.of(Surface.BRICK).toned(1)));
            case BED -> flowers(own);
            case PLAYGROUND -> Skin.of(Ramp.BRICK).with(Flecks.ASPHALT);
            case PITCH -> grass.with(new Stripes(128, 64, Ink.BASE.tone(1)));
            case COURT ->
                Skin.of(own.pick(List.of(Ramp.GREEN, Ramp.BLUE, Ramp.TEAL))).with(Flecks.ASPHALT);
            case WATER -> Paving.WATER.toned(1);
            case FORECOURT -> sidewalk;
        };
    }

    private void detail(Cover cover, Dice own) {
        Shape shape = cover.shape();
        switch (cover.kind()) {
            case CAR_PARK -> Markings.carPark(mesh, shape, block);
            case PITCH, COURT -> Markings.pitch(mesh, shape, cover.kind() == Cover.Kind.PITCH);
            case PLAYGROUND -> Playground.build(mesh, shape, own);
            case CEMETERY -> Markings.graves(mesh, shape, block, own);
            case WATER -> edging(shape, Skin.of(Ramp.WHITE).toned(-1), 5, 4);
            case BED -> edging(shape, Skin.of(Ramp.GRANITE), 2, 2);
            case LAWN -> edging(shape, Skin.of(Ramp.GRANITE), 2, 0);
            case GARDEN -> garden(shape, own);
            default -> {}
        }
    }

    /** Borders of flowers along some sides of a lawn. */
    private void garden(Shape shape, Dice own) {
        List<Edge> edges = shape.edges();
        for (int i = 0; i < edges.size(); i++) {
            if (own.on(i).chance(0.55) && edges.get((i + 1) % edges.size()).length() > 4 * BED_TEXELS) {
                Frame side = Frame.of(mesh, edges.get(i), Grid.CURB_PX);
                side.top(flowers(own).onLayer(Layer.MARKING), 0, side.length(), 0, -BED_TEXELS - 2, 0);
            }
        }
    }

    private void edging(Shape shape, Skin skin, int width, int heightPx) {
        for (Edge edge : mesh.level() < 2 ? shape.edges() : List.<Edge>of()) {
            Frame side = Frame.of(mesh, edge, Grid.CURB_PX);
            if (heightPx == 0) {
                side.top(skin.onLayer(Layer.MARKING), 0, side.length(), 0, -width, 0);
            } else {
                side.box(skin, 0, side.length(), 0, heightPx, -width, 0);
            }
        }
    }

    private static Skin flowers(Dice own) {
        return Skin.of(Ramp.LEAF)
                .slot(1, Ramp.EARTH.ordinal())
                .slot(2, own.on("flowers").pick(FLOWERS).ordinal())
                .with(Turf.FLOWERS);
    }
}
