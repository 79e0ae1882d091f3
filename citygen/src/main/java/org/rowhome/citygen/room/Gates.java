package org.rowhome.citygen.room;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Strip;

/** Opens fences, walls and hedges where they would bar the way to a door. Meshes and collision both go by this. */
public final class Gates {
    private static final int HALF_WIDTH_TEXELS = 11;
    /** A mapped fence can run just inside the wall that it follows. */
    private static final int OVERLAP_TEXELS = 12;

    private static final int DEEPEST_GARDEN_TEXELS = Grid.texels(20);

    private Gates() {}

    /** A block's strips, with a gap in each upright one that crosses the way from a door straight out to the street. */
    public static List<Strip> strips(Block block) {
        if (block.strips().stream().allMatch(strip -> strip.kind().heightPx() == 0)) {
            return block.strips();
        }
        SpatialIndex<Shape> ways = new SpatialIndex<>(
                block.buildings().stream()
                        .flatMap(building -> Interior.doors(building).stream().map(door -> way(building, door)))
                        .toList(),
                Shape::envelope);
        return block.strips().stream()
                .flatMap(strip -> strip.kind().heightPx() == 0
                        ? Stream.of(strip)
                        : opened(strip, ways.near(strip.line().envelope())))
                .toList();
    }

    private static Shape way(Building building, Door door) {
        int out = Math.clamp(
                Objects.requireNonNull(building.door()).clearTexels(), OVERLAP_TEXELS, DEEPEST_GARDEN_TEXELS);
        return Axes.of(building.footprint().edges().get(door.wall()))
                .shape(new Rect(
                        door.centreTexels() - HALF_WIDTH_TEXELS,
                        -out,
                        door.centreTexels() + HALF_WIDTH_TEXELS,
                        OVERLAP_TEXELS));
    }

    private static Stream<Strip> opened(Strip strip, List<Shape> ways) {
        List<Polygon> crossed = ways.stream()
                .map(Shape::toPolygon)
                .filter(way -> way.intersects(strip.line().toLineString()))
                .toList();
        if (crossed.isEmpty()) {
            return Stream.of(strip);
        }
        Geometry left = strip.line().toLineString();
        for (Polygon way : crossed) {
            left = left.difference(way);
        }
        return IntStream.range(0, left.getNumGeometries())
                .mapToObj(left::getGeometryN)
                .map(part -> Polyline.of(part.getCoordinates()))
                .filter(line -> line.size() > 1)
                .map(line -> new Strip(strip.kind(), line, strip.widthTexels()));
    }
}
