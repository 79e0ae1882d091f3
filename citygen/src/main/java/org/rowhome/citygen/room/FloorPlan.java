package org.rowhome.citygen.room;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.Ramp;

/** One furnished storey. Partitions are only waist high, so that they hide nobody. */
public record FloorPlan(
        List<Room> rooms,
        List<Rect> partitions,
        List<Piece> pieces,
        List<Occupant> people,
        Ramp wallpaper,
        @Nullable Counter counter) {
    public static final int WALL_TEXELS = 3;

    /** An area with one purpose. */
    public record Room(Rect area, Purpose purpose, Ramp accent) {}

    /** Where a shop's customer and its keeper stand, in the plan. */
    public record Counter(Spot customer, Spot keeper) {}

    /** What cannot be walked through. */
    public List<Rect> solids() {
        return Stream.of(
                        partitions.stream(),
                        pieces.stream().map(Piece::area),
                        people.stream().map(Occupant::area))
                .flatMap(Function.identity())
                .toList();
    }

    /** The room that holds a position, or else the first. */
    public Purpose purposeAt(double u, double v) {
        return Stream.concat(rooms.stream().filter(room -> room.area().contains(u, v)), rooms.stream())
                .map(Room::purpose)
                .findFirst()
                .orElse(Purpose.STORE);
    }

    /** Where its lights are, as U and V: over the middle of each room, and in furniture that glows. */
    public List<Spot> lamps() {
        Stream<Rect> glowing = pieces.stream()
                .filter(piece -> piece.kind().parts().stream().anyMatch(part -> part.ramp() == Ramp.GLOW))
                .map(Piece::area);
        return Stream.concat(rooms.stream().map(Room::area), glowing)
                .map(area -> new Spot(area.middleU(), area.middleV()))
                .toList();
    }
}
