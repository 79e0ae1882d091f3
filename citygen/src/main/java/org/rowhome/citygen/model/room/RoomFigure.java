package org.rowhome.citygen.model.room;

import java.util.Set;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Piece;
import org.rowhome.citygen.room.Rect;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.room.Storeys;
import org.rowhome.citygen.style.Ramp;

/** The floor, furniture and stairs of one storey, in the plan's own coordinates, as seen from the {@code near} sides. */
public record RoomFigure(Indoors place, int storey, Set<Piece.Side> near) implements Figure {
    /** How high the walls between the camera and a room stand. */
    public static final int NEAR_WALL_PX = 10;

    private static final int TRACK_BED_PX = -16;
    private static final int EARTH_TEXELS = 1400;

    @Override
    public void build(MeshBuilder mesh) {
        Storeys storeys = place.storeys();
        FloorModel floor = new FloorModel(mesh, place, place.floor(storey), storeys.floorPx(storey), storeys.stepPx());
        Rect stairs = storeys.stairs();
        floor.furnishings(near);
        if (place instanceof Station) {
            floor.floors(Station.TRACK);
            floor.stairs(Station.STAIRS).toStreet();
            track(floor.frame());
            return;
        }
        floor.floors(stairs == null || storey == 0 ? new Rect(0, 0, 0, 0) : stairs);
        if (stairs != null && storey > 0) {
            floor.stairs(stairs).down();
        }
        if (stairs != null && storey < storeys.count() - 1) {
            floor.stairsUp(stairs);
        }
    }

    private static void track(Frame floor) {
        Rect bed = Station.TRACK;
        Frame low = floor.moved(0, TRACK_BED_PX, 0);
        low.top(Skin.of(Ramp.ASPHALT).toned(-1).onLayer(2), bed.u0(), bed.u1(), 0, -bed.v1(), -bed.v0());
        low.top(Skin.of(Ramp.IRON).toned(-2).onLayer(1), -EARTH_TEXELS, EARTH_TEXELS, -2, -EARTH_TEXELS, EARTH_TEXELS);
        low.moved(0, 0, -bed.v1()).wall(Skin.of(Ramp.CONCRETE), bed.u0(), bed.u1(), 0, -TRACK_BED_PX);
        floor.top(Skin.of(Ramp.YELLOW).toned(1).onLayer(15), bed.u0(), bed.u1(), 0, -bed.v1() - 5, -bed.v1());
        for (int u = bed.u0() + 4; u < bed.u1() - 4; u += 10) {
            low.top(Skin.of(Ramp.WOOD).toned(-1).onLayer(3), u, u + 4, 0, -bed.v1() + 6, -bed.v0() - 8);
        }
        for (int v : new int[] {bed.v0() + 13, bed.v1() - 11}) {
            low.box(Skin.of(Ramp.SILVER).toned(1), bed.u0(), bed.u1(), 0, 2, -v - 1, -v + 1);
        }
    }
}
