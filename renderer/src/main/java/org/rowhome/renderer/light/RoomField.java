package org.rowhome.renderer.light;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.sim.room.Spotlight;

/** A square grid over a room and its surroundings, from which its light is worked out. */
public record RoomField(Shape outline, List<Spot> lamps) {
    public static final int CELLS = 96;

    private static final int APRON_TEXELS = 64;
    private static final int DISTANCE_BIAS = 1 << 15;

    public static RoomField of(Spotlight room) {
        return new RoomField(room.outline(), room.lamps());
    }

    public Envelope area() {
        Envelope area = outline.envelope();
        area.expandBy(APRON_TEXELS);
        return area;
    }

    public double cellTexels() {
        return area().maxExtent() / (CELLS - 1);
    }

    /** In eighths of a texel: to the outline in the low half, and to the nearest lamp in the high. */
    public int[] distances() {
        Envelope area = area();
        double cell = cellTexels();
        List<LineSegment> walls = outline.edges().stream()
                .map(edge ->
                        new LineSegment(edge.from().toCoordinate(), edge.to().toCoordinate()))
                .toList();
        int[] distances = new int[CELLS * CELLS];
        for (int i = 0; i < distances.length; i++) {
            int row = i / CELLS;
            Coordinate at = new Coordinate(area.getMinX() + i % CELLS * cell, area.getMinY() + row * cell);
            double nearest = (DISTANCE_BIAS - 1) / 8.0;
            for (LineSegment wall : walls) {
                nearest = Math.min(nearest, wall.distance(at));
            }
            double square = (double) APRON_TEXELS * APRON_TEXELS * 4;
            for (Spot lamp : lamps) {
                square =
                        Math.min(square, (lamp.x() - at.x) * (lamp.x() - at.x) + (lamp.z() - at.y) * (lamp.z() - at.y));
            }
            distances[i] = (DISTANCE_BIAS + (int) (8 * (outline.contains(at.x, at.y) ? -nearest : nearest)))
                    | (int) (8 * Math.sqrt(square)) << 16;
        }
        return distances;
    }
}
