package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.OsmId;

/** The map's land use and water in the plan's coordinates. A huge area, such as the sea, costs only what lies nearby. */
public final class Areas {
    private static final OsmId UNMAPPED = new OsmId(OsmId.Type.WAY, 0);
    private static final int MANY_VERTICES = 400;

    /** Huge areas are clipped to squares of these sizes, each from the one before, with a margin of a third. */
    private static final int[] SQUARE_TEXELS = {1 << 18, 1 << 16, 1 << 14};

    private record Square(OsmId area, int part, int size, long column, long row) {}

    private record Part(MapArea area, int index, int vertices) {}

    private final SpatialIndex<Part> parts;
    private final Map<Square, Geometry> clipped = new ConcurrentHashMap<>();
    /** The same made valid, which is worth doing only for those that are handed out. */
    private final Map<Square, Geometry> parted = new ConcurrentHashMap<>();

    Areas(CityMap map, AffineTransformation toPlan) {
        List<Part> all = new ArrayList<>();
        for (MapArea area : map.areas()) {
            Geometry shape = toPlan.transform(area.shape());
            all.add(new Part(with(area, shape), all.size(), shape.getNumPoints()));
        }
        parts = index(all);
    }

    private Areas(List<Part> all) {
        parts = index(all);
    }

    private static SpatialIndex<Part> index(List<Part> all) {
        return new SpatialIndex<>(all, part -> part.area().shape().getEnvelopeInternal());
    }

    /** These and some parks that are not on the map. */
    Areas withParks(List<Polygon> parks) {
        List<Part> all = new ArrayList<>(parts.items());
        for (Polygon park : parks) {
            all.add(new Part(
                    new MapArea(UNMAPPED, park, MapArea.Kind.PARK, null, null), all.size(), park.getNumPoints()));
        }
        return parks.isEmpty() ? this : new Areas(all);
    }

    /** Each shape is right within the box, and may be cut off outside it. */
    public List<MapArea> near(Envelope box, Predicate<MapArea.Kind> wanted) {
        List<MapArea> near = new ArrayList<>();
        for (Part part : parts.near(box)) {
            if (wanted.test(part.area().kind())) {
                Geometry shape = part.vertices() > MANY_VERTICES
                        ? around(part, box)
                        : part.area().shape();
                if (shape.getEnvelopeInternal().intersects(box)) {
                    near.add(with(part.area(), shape));
                }
            }
        }
        return near;
    }

    boolean isWater(Spot at) {
        return near(new Envelope(at.toCoordinate()), MapArea.Kind.WATER::equals).stream()
                .anyMatch(water -> SimplePointInAreaLocator.isContained(at.toCoordinate(), water.shape()));
    }

    private Geometry around(Part part, Envelope box) {
        Geometry shape = part.area().shape();
        Square last = null;
        for (int size : SQUARE_TEXELS) {
            long column = (long) Math.floor(box.centre().x / size);
            long row = (long) Math.floor(box.centre().y / size);
            Envelope square = new Envelope(
                    (double) column * size, (column + 1.0) * size, (double) row * size, (row + 1.0) * size);
            square.expandBy(size / 3.0);
            Geometry whole = shape;
            if (square.covers(box) && !square.covers(whole.getEnvelopeInternal()) && !whole.isEmpty()) {
                last = new Square(part.area().id(), part.index(), size, column, row);
                shape = clipped.computeIfAbsent(
                        last,
                        _ -> Overlay.FACTORY.createMultiPolygon(Overlay.polygons(whole).stream()
                                .map(polygon -> Cutouts.clipped(polygon, square))
                                .filter(polygon -> !polygon.isEmpty())
                                .toArray(Polygon[]::new)));
            } else if (!square.covers(box)) {
                break;
            }
        }
        Geometry joined = shape;
        return last == null ? shape : parted.computeIfAbsent(last, _ -> joined.isValid() ? joined : joined.buffer(0));
    }

    private static MapArea with(MapArea area, Geometry shape) {
        return new MapArea(area.id(), shape, area.kind(), area.name(), area.surface());
    }
}
