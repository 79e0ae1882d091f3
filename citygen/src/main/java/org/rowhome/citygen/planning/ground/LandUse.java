package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.planning.street.Areas;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.Surface;

/** Covers lots with what is mapped on them, the largest first, and gives a park without paths some. */
final class LandUse {
    private static final double SQUARE_METRE = Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE;
    private static final double MIN_PARK_WITH_PATHS = 500 * SQUARE_METRE;
    private static final double MAX_PARK_WITH_PATHS = 40_000 * SQUARE_METRE;
    private static final double MAX_COURT = 1_500 * SQUARE_METRE;
    private static final int PATH_TEXELS = 36;

    /** Of the lots: an area that covers this much of them is drawn up to the sidewalk. */
    private static final double FILLS_BLOCK = 0.8;

    private static final Set<Cover.Kind> FILL_BLOCKS =
            EnumSet.of(Cover.Kind.LAWN, Cover.Kind.GRAVEL, Cover.Kind.PLAZA, Cover.Kind.CAR_PARK, Cover.Kind.CEMETERY);

    private record Patch(MapArea.Kind source, Cover.Kind kind, Polygon shape) {}

    private LandUse() {}

    static void cover(Lots lots, Areas areas) {
        List<Patch> patches = new ArrayList<>();
        for (MapArea area : areas.near(lots.curb().envelope(), kind -> kind != MapArea.Kind.WATER)) {
            Cover.Kind kind = kind(area);
            if (kind != null) {
                List<Polygon> parts = lots.shapes().stream()
                        .flatMap(shape -> Cutouts.inside(area.shape(), shape).stream())
                        .toList();
                boolean fills = FILL_BLOCKS.contains(kind)
                        && parts.stream().mapToDouble(Polygon::getArea).sum() > FILLS_BLOCK * lots.area();
                (fills ? lots.shapes().stream().map(Shape::toPolygon) : parts.stream())
                        .filter(shape -> shape.getArea() > SQUARE_METRE)
                        .forEach(shape -> patches.add(new Patch(area.kind(), kind, shape)));
            }
        }
        patches.sort(Comparator.comparingDouble(patch -> -patch.shape().getArea()));
        for (Patch patch : patches) {
            Shape shape = Shape.of(patch.shape());
            lots.take(patch.kind(), shape);
            double size = patch.shape().getArea();
            if (patch.kind() == Cover.Kind.CAR_PARK) {
                // It marks out aisles of its own.
                lots.strips()
                        .removeIf(strip -> strip.kind() == Strip.Kind.DRIVE
                                && IntStream.range(0, strip.line().size())
                                        .allMatch(i -> shape.contains(
                                                strip.line().x(i), strip.line().z(i))));
            } else if (patch.source() == MapArea.Kind.PARK
                    && size > MIN_PARK_WITH_PATHS
                    && size < MAX_PARK_WITH_PATHS
                    && !hasPath(lots, shape)) {
                paths(lots, patch.shape(), shape, patches);
            }
        }
    }

    private static boolean hasPath(Lots lots, Shape park) {
        return lots.strips().stream()
                .anyMatch(strip -> strip.kind().heightPx() == 0
                        && !Lines.inside(strip.line(), park).isEmpty());
    }

    /** Two walks that cross in the middle, unless something else is mapped in their way. */
    private static void paths(Lots lots, Polygon park, Shape shape, List<Patch> patches) {
        Coordinate[] corners = MinimumAreaRectangle.getMinimumRectangle(park).getCoordinates();
        for (int side = 0; side < 2 && corners.length == 5; side++) {
            Polyline walk = Polyline.of(
                    LineSegment.midPoint(corners[side], corners[side + 1]),
                    LineSegment.midPoint(corners[side + 2], corners[side + 3]));
            if (walk.size() > 1
                    && patches.stream()
                            .noneMatch(other -> other.shape().getArea() < park.getArea()
                                    && other.shape().intersects(walk.toLineString()))) {
                Lines.inside(Lines.straightened(walk, 48), shape)
                        .forEach(part -> lots.take(new Strip(Strip.Kind.PATH, part, PATH_TEXELS)));
            }
        }
    }

    private static Cover.@Nullable Kind kind(MapArea area) {
        return switch (area.kind()) {
            case POOL -> Cover.Kind.WATER;
            case PIER -> Cover.Kind.DECK;
            case PARK, GRASS -> Cover.Kind.LAWN;
            case GARDEN -> area.shape().getArea() < 150 * SQUARE_METRE ? Cover.Kind.BED : Cover.Kind.LAWN;
            case WOOD, SCRUB -> Cover.Kind.WOOD;
            case FARMLAND -> Cover.Kind.FIELD;
            case SAND -> Cover.Kind.SAND;
            case CEMETERY -> Cover.Kind.CEMETERY;
            case PITCH ->
                area.surface() == Surface.GRASS || area.shape().getArea() > MAX_COURT
                        ? Cover.Kind.PITCH
                        : Cover.Kind.COURT;
            case PLAYGROUND -> Cover.Kind.PLAYGROUND;
            case PLAZA -> Cover.Kind.PLAZA;
            case CAR_PARK -> Cover.Kind.CAR_PARK;
            case RAILWAY, CONSTRUCTION -> Cover.Kind.GRAVEL;
            default -> null;
        };
    }
}
