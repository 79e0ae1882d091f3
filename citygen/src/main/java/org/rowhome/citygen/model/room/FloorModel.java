package org.rowhome.citygen.model.room;

import java.util.List;
import java.util.Objects;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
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
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.room.Wares;
import org.rowhome.citygen.style.Ramp;

/**
 * What lies and stands on one storey.
 *
 * @param headroomPx what is higher than this above the floor is left out
 */
public record FloorModel(MeshBuilder mesh, Indoors place, FloorPlan plan, int floorPx, int headroomPx) {
    private static final int PARTITION_PX = 15;
    private static final int TREADS = 10;
    private static final int GROUND_LAYER = 12;
    private static final Rug RUG = new Rug(40, 30);

    /** The floor is left open over {@code well}, which is nothing if it has no area. */
    public void floors(Rect well) {
        Shape outline = place.outline();
        List<Shape> parts = well.width() == 0
                ? List.of(outline)
                : Shape.allOf(Overlay.difference(
                        outline.toPolygon(), place.axes().shape(well).toPolygon()));
        Skin usual = plan.rooms().isEmpty()
                ? Skin.of(Ramp.WOOD)
                : flooring(plan.rooms().get(0));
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
            boolean homely = room.purpose() == Purpose.PARLOUR
                    || room.purpose() == Purpose.STUDY
                    || room.purpose() == Purpose.LOBBY;
            if (homely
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

    public void furnishings() {
        Frame frame = frame();
        for (Rect wall : plan.partitions()) {
            frame.box(
                    Skin.of(plan.wallpaper()).toned(1), wall.u0(), wall.u1(), 0, PARTITION_PX, -wall.v1(), -wall.v0());
            frame.top(
                    Skin.of(Ramp.IRON).toned(1).onLayer(1), wall.u0(), wall.u1(), PARTITION_PX, -wall.v1(), -wall.v0());
        }
        plan.pieces().forEach(this::piece);
    }

    /** Some treads of a flight that starts {@code belowPx} under this floor; each stands on the height {@code footPx}. */
    public void flight(Rect stairs, int belowPx, int firstTread, int endTread, int footPx) {
        Frame frame = frame();
        Skin wood = Skin.of(place instanceof Station ? Ramp.CONCRETE : Ramp.WOOD);
        for (int tread = firstTread; tread < endTread; tread++) {
            double near = stairs.v0() + stairs.depth() * tread / (double) TREADS;
            double far = near + stairs.depth() / (double) TREADS;
            int top = place.storeys().stepPx() * (2 * tread + 1) / (2 * TREADS) - belowPx;
            if (top <= headroomPx) {
                frame.box(wood, stairs.u0(), stairs.u1(), footPx, top, -far, -near);
                frame.top(wood.toned(2).onLayer(1), stairs.u0(), stairs.u1(), top, -far, -near);
            }
        }
    }

    /** The lower half of the flight that goes up from here; the upper half belongs to the next storey. */
    public void stairsUp(Rect stairs) {
        flight(stairs, 0, 0, TREADS / 2, 0);
    }

    public void stairsDown(Rect stairs) {
        int stepPx = place.storeys().stepPx();
        flight(stairs, stepPx, 0, TREADS, -stepPx);
        Skin dark = Skin.of(Ramp.IRON);
        mesh.floor(dark, place.outline(), floorPx - stepPx);
    }

    public void stairsToStreet(Rect stairs) {
        flight(stairs, 0, 0, TREADS, 0);
    }

    /** U as the floor's own, and out against V. */
    Frame frame() {
        Axes axes = place.axes();
        return new Frame(mesh, axes.originX(), axes.originZ(), axes.alongX(), axes.alongZ(), 0, floorPx);
    }

    private void piece(Piece piece) {
        Frame frame = frame(piece);
        for (Furniture.Part part : piece.kind().parts()) {
            int top = Math.min(part.topPx(), headroomPx);
            if (part.bottomPx() >= top) {
                continue;
            }
            // A step lighter, because the roof shades it even when it is cut away.
            Skin skin = Skin.of(Objects.requireNonNullElse(part.ramp(), piece.accent()))
                    .toned(part.tone() + 1);
            frame.box(skin, part.left(), part.right(), part.bottomPx(), top, part.back(), part.front());
            Wares wares = part.wares();
            if (wares != null) {
                Tile tile = mesh.tile(wares);
                mesh.stamp(
                        skin.with(wares).onLayer(1),
                        tile.width(),
                        tile.height(),
                        frame.toPlan(
                                part.left() + 1,
                                part.bottomPx() + 1,
                                part.front(),
                                part.right() - 1,
                                part.bottomPx() + 1,
                                part.front(),
                                part.right() - 1,
                                top - 1,
                                part.front(),
                                part.left() + 1,
                                top - 1,
                                part.front()));
            }
        }
    }

    private Frame frame(Piece piece) {
        Axes axes = place.axes();
        Rect area = piece.area();
        Edge back = switch (piece.back()) {
            case REAR -> new Edge(new Spot(area.u0(), area.v1()), new Spot(area.u1(), area.v1()));
            case LEFT -> new Edge(new Spot(area.u0(), area.v0()), new Spot(area.u0(), area.v1()));
            case FRONT -> new Edge(new Spot(area.u1(), area.v0()), new Spot(area.u0(), area.v0()));
            case RIGHT -> new Edge(new Spot(area.u1(), area.v1()), new Spot(area.u1(), area.v0()));
        };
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
            case BOARDS ->
                Skin.of(Ramp.WOOD).with(new Courses(28, 4, 11, 90, false)).toned(1);
            case TILES -> Skin.of(Ramp.WHITE).slot(1, Ramp.SILVER.ordinal()).with(new Checks(6));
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
