package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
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
    private static final double ON_OUTLINE_TEXELS = 1.2;

    /** {@code footprints} are all that reach into the cell, whichever cell owns them. */
    static Ground of(Polygon cell, Curbs curbs, Areas areas, List<Mass> footprints) {
        Geometry land = curbs.land(cell);
        Geometry water = water(cell, curbs, areas);
        if (!water.isEmpty() && !land.isEmpty()) {
            land = Overlay.difference(land, water);
        }
        Geometry bases = bases(cell, land, curbs, footprints);
        if (!bases.isEmpty()) {
            land = land.isEmpty() ? bases : Overlay.union(land, bases);
            water = water.isEmpty() ? water : Overlay.difference(water, bases);
        }
        return new Ground(
                Shape.of(cell), Overlay.polygons(land), Shape.allOf(water), Shape.allOf(rest(cell, land, water)));
    }

    /** Whether an edge lies on the cell's outline, where the neighbouring cell carries on. */
    boolean isOpen(Edge edge) {
        double x = (edge.from().x() + edge.to().x()) / 2.0;
        double z = (edge.from().z() + edge.to().z()) / 2.0;
        return cell.rings().stream().anyMatch(ring -> Lines.distance(ring, x, z) < ON_OUTLINE_TEXELS);
    }

    boolean facesWater(Edge edge) {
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

    private static Geometry rest(Polygon cell, Geometry land, Geometry water) {
        List<Polygon> islands = Overlay.polygons(land);
        if (water.isEmpty()
                && cell.getNumInteriorRing() == 0
                && islands.stream().allMatch(island -> island.getNumInteriorRing() == 0)
                && Curbs.isInside(land, cell)) {
            Polygon holed = Overlay.FACTORY.createPolygon(
                    cell.getExteriorRing(),
                    islands.stream().map(Polygon::getExteriorRing).toArray(LinearRing[]::new));
            if (islands.size() < 2 || holed.isValid()) {
                return holed;
            }
        }
        Geometry dry = water.isEmpty() ? cell : Overlay.difference(cell, water);
        return land.isEmpty() || dry.isEmpty() ? dry : Overlay.difference(dry, land);
    }

    private static Geometry water(Polygon cell, Curbs curbs, Areas areas) {
        Envelope box = cell.getEnvelopeInternal();
        Geometry water = Overlay.FACTORY.createPolygon();
        for (MapArea area : areas.near(box, MapArea.Kind.WATER::equals)) {
            Geometry part = Overlay.intersection(area.shape(), cell);
            water = water.isEmpty() ? part : Overlay.union(water, part);
        }
        if (water.isEmpty()) {
            return water;
        }
        List<Polygon> dry = new ArrayList<>(curbs.causeways(water.getEnvelopeInternal()));
        areas.near(box, MapArea.Kind.PIER::equals).forEach(pier -> dry.addAll(Overlay.polygons(pier.shape())));
        return dry.isEmpty() ? water : Overlay.difference(water, OverlayNGRobust.union(List.<Geometry>copyOf(dry)));
    }

    /** Land for the buildings that stick out of it, less the carriageways that the map leads through them. */
    private static Geometry bases(Polygon cell, Geometry land, Curbs curbs, List<Mass> footprints) {
        PreparedGeometry onLand = PreparedGeometryFactory.prepare(land);
        PreparedGeometry inCell = PreparedGeometryFactory.prepare(cell);
        List<Polygon> bases = new ArrayList<>();
        for (Mass footprint : footprints) {
            Polygon outline = footprint.polygon();
            if ((land.isEmpty() || !onLand.containsProperly(outline)) && inCell.intersects(outline)) {
                List<Polygon> passages = curbs.streets(footprint.envelope()).stream()
                        .filter(street -> !street.raised()
                                && street.centre().toLineString().intersects(outline))
                        .flatMap(street ->
                                Overlay.polygons(street.centre().toLineString().buffer(street.widthTexels() / 2.0, 3))
                                        .stream())
                        .toList();
                for (Polygon base : Overlay.polygons(Overlay.offset(outline, WALL_MARGIN_TEXELS))) {
                    Geometry beside = Cutouts.subtract(base, passages);
                    // A booth that is narrower than its street keeps an island to stand on.
                    bases.addAll(Overlay.polygons(passages.isEmpty() || beside.intersects(outline) ? beside : base));
                }
            }
        }
        return bases.isEmpty()
                ? Overlay.FACTORY.createPolygon()
                : Overlay.intersection(Overlay.FACTORY.buildGeometry(bases).buffer(0), cell);
    }
}
