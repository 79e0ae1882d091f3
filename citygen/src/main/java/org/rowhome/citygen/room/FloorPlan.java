package org.rowhome.citygen.room;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.Ramp;

/** One furnished storey. Partitions are only waist high, so that they hide nobody. */
public record FloorPlan(
        List<Room> rooms,
        List<Rect> partitions,
        List<Piece> pieces,
        Ramp wallpaper,
        @Nullable Counter counter) {
    public static final int WALL_TEXELS = 3;

    /** An area with one purpose. */
    public record Room(Rect area, Purpose purpose, Ramp accent) {}

    /** Where a shop's customer and its keeper stand, in the plan. */
    public record Counter(Spot customer, Spot keeper) {}

    /** What cannot be walked through. */
    public List<Rect> solids() {
        return Stream.concat(partitions.stream(), pieces.stream().map(Piece::area))
                .toList();
    }
}
