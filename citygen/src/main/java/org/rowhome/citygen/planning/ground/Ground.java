package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.planning.street.Areas;
import org.rowhome.citygen.planning.street.Mass;
import org.rowhome.ingest.feature.MapArea;

/** One cell divided into land, open water and carriageway, which tile it exactly. */
public record Ground(Shape cell, List<Polygon> land, List<Shape> water, List<Shape> road) {
    private static final int WALL_MARGIN_TEXELS = 8;

    private static final double HAIRLINE_TEXELS = 0.5;

    /** {@code buildings} are all that reach into the cell, whichever cell owns them. */
    static Ground of(Polygon cell, Curbs curbs, Areas areas, List<Mass> buildings) {
        Shape outline = Shape.of(cell);
        List<Polygon> water = water(outline, curbs, areas);
        List<Polygon> land = without(curbs.land(cell), water);
        Ground bare = new Ground(outline, land, shapes(water), shapes(rest(cell, land, water)));
        List<Polygon> bases = buildings.stream()
                .filter(building -> bare.road.stream().anyMatch(building.shape()::meets)
                        || bare.water.stream().anyMatch(building.shape()::meets))
                .flatMap(building -> base(building, curbs).stream())
                .toList();
        if (bases.isEmpty()) {
            return bare;
        }
        List<Polygon> wet = without(water, bases);
        Geometry joined = Overlay.FACTORY
                .buildGeometry(Stream.concat(land.stream(), bases.stream()).toList())
                .buffer(0);
        List<Polygon> dry = Cutouts.inside(Cutouts.rounded(joined), outline);
        return new Ground(outline, dry, shapes(wet), shapes(rest(cell, dry, wet)));
    }

    /** Whether an edge lies on the cell's outline, where the neighbouring cell carries on. */
    boolean isOpen(Edge edge) {
        return Seams.isOn(cell, edge);
    }

    boolean facesWater(Edge edge) {
        if (water.isEmpty()) {
            return false;
        }
        Spot outside = edge.at(edge.length() / 2, 2);
        return water.stream().anyMatch(shape -> shape.contains(outside.x(), outside.z()));
    }

    /** The runs of a water's outline that meet something else, with the water on their right. */
    List<Polyline> shores(Shape pond) {
        List<Polyline> shores = new ArrayList<>();
        for (Polyline ring : pond.rings()) {
            List<Coordinate> run = new ArrayList<>();
            for (int i = ring.size() - 1; i >= 0; i--) {
                run.add(ring.spot(i).toCoordinate());
                if (i == 0 || isOpen(new Edge(ring.spot(i), ring.spot(i - 1)))) {
                    if (run.size() > 1) {
                        shores.add(Polyline.of(run.toArray(Coordinate[]::new)));
                    }
                    run.clear();
                }
            }
        }
        return shores;
    }

    private static List<Polygon> rest(Polygon cell, List<Polygon> land, List<Polygon> water) {
        List<Polygon> taken = new ArrayList<>(land);
        taken.addAll(water);
        if (taken.stream().mapToDouble(Polygon::getArea).sum() > cell.getArea() - 1) {
            return List.of();
        }
        Shape outline = Shape.rough(cell);

        List<Shape> ponds = water.stream().map(Shape::rough).toList();
        ponds.forEach(pond -> Seams.cover(pond, List.of(outline), taken));
        List<Shape> beside = Stream.concat(Stream.of(outline), ponds.stream()).toList();
        land.forEach(part -> Seams.cover(Shape.rough(part), beside, taken));
        if (taken.size() == 1
                && cell.getNumInteriorRing() + taken.getFirst().getNumInteriorRing() == 0
                && outline.encloses(Shape.rough(taken.getFirst()))) {
            return List.of(Overlay.FACTORY.createPolygon(
                    cell.getExteriorRing(), new LinearRing[] {taken.getFirst().getExteriorRing()}));
        }
        return Overlay.polygons(Cutouts.difference(cell, taken)).stream()
                .filter(part -> part.getArea() > HAIRLINE_TEXELS * part.getLength()
                        || !part.buffer(-HAIRLINE_TEXELS, 1).isEmpty())
                .toList();
    }

    private static List<Polygon> water(Shape cell, Curbs curbs, Areas areas) {
        List<Polygon> parts = areas.near(cell.envelope(), MapArea.Kind.WATER::equals).stream()
                .flatMap(area -> Cutouts.inside(area.shape(), cell).stream())
                .toList();
        if (parts.isEmpty()) {
            return parts;
        }
        List<Polygon> piers = areas.near(cell.envelope(), MapArea.Kind.PIER::equals).stream()
                .flatMap(pier -> Overlay.polygons(pier.shape()).stream())
                .toList();
        List<Polygon> water = new ArrayList<>();
        for (Polygon pond : parts.size() == 1
                ? parts
                : Overlay.polygons(
                        Cutouts.rounded(Overlay.FACTORY.buildGeometry(parts).buffer(0)))) {
            List<Polygon> dry = new ArrayList<>(piers);
            dry.addAll(curbs.causeways(Shape.rough(pond)));
            water.addAll(Overlay.polygons(Cutouts.difference(pond, dry)));
        }
        return List.copyOf(water);
    }

    /** Land for a building that sticks out of its block, less the carriageways that the map leads through it. */
    private static List<Polygon> base(Mass building, Curbs curbs) {
        List<Polygon> passages = curbs.streets(building.envelope()).stream()
                .filter(street -> !street.raised() && building.shape().meets(street.centre()))
                .map(street -> Cutouts.swath(street.centre(), street.widthTexels() / 2.0))
                .toList();
        List<Polygon> bases = new ArrayList<>();
        for (Polygon base : Overlay.polygons(Overlay.grown(building.polygon(), WALL_MARGIN_TEXELS))) {
            Geometry beside = Cutouts.subtract(base, passages);
            // A booth that is narrower than its street keeps an island to stand on.
            bases.addAll(Overlay.polygons(passages.isEmpty() || beside.intersects(building.polygon()) ? beside : base));
        }
        return bases;
    }

    private static List<Polygon> without(List<Polygon> areas, List<Polygon> cutters) {
        return areas.stream()
                .flatMap(area -> cutters.contains(area)
                        ? Stream.empty()
                        : Overlay.polygons(Cutouts.difference(
                                        area,
                                        cutters.stream()
                                                .filter(cutter -> cutter.getEnvelopeInternal()
                                                        .intersects(area.getEnvelopeInternal()))
                                                .toList()))
                                .stream())
                .toList();
    }

    private static List<Shape> shapes(List<Polygon> polygons) {
        return polygons.stream().map(Shape::of).toList();
    }
}
