package org.rowhome.citygen.model.room;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Furniture;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Piece;
import org.rowhome.citygen.room.Purpose;
import org.rowhome.citygen.room.Rect;
import org.rowhome.citygen.room.Wares;
import org.rowhome.citygen.style.Ramp;

/**
 * What lies and stands on one storey.
 *
 * @param headroomPx what is higher than this above the floor is left out
 */
public record FloorModel(MeshBuilder mesh, Indoors place, FloorPlan plan, int floorPx, int headroomPx) {
    private static final int PARTITION_PX = 15;
    private static final int LOWERED_PX = 16;
    private static final int GROUND_LAYER = 12;
    private static final Rug RUG = new Rug(40, 30);
    private static final Set<Purpose> WITH_A_RUG =
            Set.of(Purpose.PARLOUR, Purpose.DINING, Purpose.STUDY, Purpose.BEDROOM, Purpose.BATHROOM);

    /** The floor is left open over {@code well}, which is nothing if it has no area. */
    public void floors(Rect well) {
        Shape outline = place.outline();
        List<Shape> parts = well.width() == 0
                ? List.of(outline)
                : Shape.allOf(Overlay.difference(
                        outline.toPolygon(), place.axes().shape(well).toPolygon()));
        Skin usual = plan.rooms().isEmpty()
                ? Skin.of(Ramp.WOOD)
                : flooring(plan.rooms().getFirst());
        parts.forEach(part -> mesh.floor(usual.onLayer(GROUND_LAYER), part, floorPx));
        Frame frame = frame();
        Rect stairs = place.storeys().stairs();
        for (FloorPlan.Room room : plan.rooms()) {
            for (Rect part : room.area().grown(-1).without(well)) {
                frame.top(flooring(room).onLayer(GROUND_LAYER + 1), part.u0(), part.u1(), 0, -part.v1(), -part.v0());
            }
            int u = room.area().middleU() - RUG.width() / 2;
            int v = room.area().middleV() - RUG.depth() / 2;
            Rect rug = new Rect(u, v, u + RUG.width(), v + RUG.depth());

            if (WITH_A_RUG.contains(room.purpose())
                    && room.area().width() > rug.width() + 12
                    && room.area().depth() > rug.depth() + 12
                    && (stairs == null || !rug.overlaps(stairs))) {
                mesh.stamp(
                        Skin.of(room.accent())
                                .slot(1, Ramp.STONE.ordinal())
                                .with(RUG)
                                .onLayer(GROUND_LAYER + 2),
                        RUG.width(),
                        RUG.depth(),
                        frame.toPlan(u, 0, -v, rug.u1(), 0, -v, rug.u1(), 0, -rug.v1(), u, 0, -rug.v1()));
            }
        }
    }

    /** Tall furniture with its back to one of the {@code near} sides is cut down, like the wall behind it. */
    public void furnishings(Set<Piece.Side> near) {
        Frame frame = frame();
        for (Rect wall : plan.partitions()) {
            frame.box(
                    Skin.of(plan.wallpaper()).toned(1), wall.u0(), wall.u1(), 0, PARTITION_PX, -wall.v1(), -wall.v0());
            frame.top(
                    Skin.of(Ramp.IRON).toned(1).onLayer(1), wall.u0(), wall.u1(), PARTITION_PX, -wall.v1(), -wall.v0());
        }
        for (Piece piece : plan.pieces()) {
            boolean screens = near.contains(piece.back())
                    && piece.kind().width() > 10
                    && piece.kind().parts().stream().anyMatch(part -> part.back() == 0 && part.topPx() > 27);
            piece(piece, screens ? Math.min(LOWERED_PX, headroomPx) : headroomPx);
        }
    }

    /** As much of the flight that goes up as there is headroom for. */
    public void stairsUp(Rect area) {
        stairs(area).up(headroomPx);
    }

    Stairs stairs(Rect area) {
        return new Stairs(frame(), area, place.storeys().stepPx());
    }

    /** U as the floor's own, and out against V. */
    Frame frame() {
        Axes axes = place.axes();
        return new Frame(mesh, axes.originX(), axes.originZ(), axes.alongX(), axes.alongZ(), 0, floorPx);
    }

    private void piece(Piece piece, int cutPx) {
        Frame frame = frame(piece);
        for (Furniture.Part part : piece.kind().parts()) {
            int top = Math.min(part.topPx(), cutPx);
            // Seen from above, in a stub, a handle or a cup is not worth its faces.
            boolean slight = headroomPx < LOWERED_PX * 2
                    && part.bottomPx() > 8
                    && (part.right() - part.left()) * (part.front() - part.back()) < 12;
            if (part.bottomPx() >= top || slight) {
                continue;
            }
            // A step lighter, because the roof shades it even when it is cut away.
            Skin skin = Skin.of(Objects.requireNonNullElse(part.ramp(), piece.accent()))
                    .toned(part.tone() + 1);
            frame.box(skin, part.left(), part.right(), part.bottomPx(), top, part.back(), part.front());
            Wares wares = part.wares();
            if (wares != null) {
                show(
                        skin.with(wares),
                        frame.moved(0, 0, part.front()),
                        part.left() + 1,
                        part.right() - 1,
                        part.bottomPx() + 1,
                        top - 1);
                if (part.bothSides()) {
                    show(
                            skin.with(wares),
                            frame.moved(0, 0, part.back()),
                            part.right() - 1,
                            part.left() + 1,
                            part.bottomPx() + 1,
                            top - 1);
                }
            }
        }
    }

    private void show(Skin wares, Frame face, int from, int to, int bottom, int top) {
        Tile tile = mesh.tile(wares.drawing());
        mesh.stamp(
                wares.onLayer(1),
                tile.width(),
                tile.height(),
                face.toPlan(from, bottom, 0, to, bottom, 0, to, top, 0, from, top, 0));
    }

    private Frame frame(Piece piece) {
        Axes axes = place.axes();
        Edge back = new Edge(piece.spot(0, 0), piece.spot(piece.kind().width(), 0));
        double x = axes.x(back.from().x(), back.from().z());
        double z = axes.z(back.from().x(), back.from().z());
        return new Frame(
                mesh,
                x,
                z,
                axes.alongX() * back.alongX() + axes.alongZ() * back.alongZ(),
                axes.alongZ() * back.alongX() - axes.alongX() * back.alongZ(),
                back.length(),
                floorPx);
    }

    private static Skin flooring(FloorPlan.Room room) {
        return switch (room.purpose().flooring()) {
            case BOARDS -> Skin.of(Ramp.WOOD).with(Courses.BOARDS).toned(1);
            case TILES ->
                Skin.of(Ramp.WHITE)
                        .slot(1, (room.purpose() == Purpose.BARBER ? Ramp.SLATE : Ramp.SILVER).ordinal())
                        .with(new Checks(8));
            case MARBLE -> Skin.of(Ramp.STONE).slot(1, Ramp.SIDEWALK.ordinal()).with(new Checks(12));
            case SLABS -> Skin.of(Ramp.CONCRETE).with(new Courses(16, 16, 0, 100, false));
            case CARPET ->
                Skin.of(
                                room.accent() == Ramp.BLUE || room.accent() == Ramp.TEAL
                                        ? Ramp.SLATE
                                        : room.accent() == Ramp.GREEN ? Ramp.GREEN : Ramp.EARTH)
                        .toned(1);
        };
    }
}
