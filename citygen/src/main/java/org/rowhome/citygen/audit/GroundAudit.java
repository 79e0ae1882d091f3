package org.rowhome.citygen.audit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Water;

/** Checks that blocks, carriageways and open water tile the map. Rounding to texels may leave hairlines. */
final class GroundAudit {
    private static final double HAIRLINE_TEXELS = 0.75;

    private GroundAudit() {}

    static List<Fault> search(City city) {
        List<Geometry> pieces = city.cells()
                .flatMap(GroundAudit::pieces)
                .<Geometry>map(Shape::toPolygon)
                .toList();
        List<Integer> all = IntStream.range(0, pieces.size()).boxed().toList();
        SpatialIndex<Integer> index = new SpatialIndex<>(all, i -> pieces.get(i).getEnvelopeInternal());
        Stream<Fault> overlaps = all.parallelStream().flatMap(i -> {
            PreparedGeometry core =
                    PreparedGeometryFactory.prepare(pieces.get(i).buffer(-2 * HAIRLINE_TEXELS, 1));
            return index.near(pieces.get(i).getEnvelopeInternal()).stream()
                    .filter(j -> j > i && core.intersects(pieces.get(j)))
                    .flatMap(j -> faults(
                            "two pieces of ground overlap",
                            OverlayNGRobust.overlay(pieces.get(i), pieces.get(j), OverlayNG.INTERSECTION)));
        });
        Geometry frame = city.summary().frame().toPolygon();
        Geometry uncovered = pieces.isEmpty()
                ? frame
                : OverlayNGRobust.overlay(frame, OverlayNGRobust.union(pieces), OverlayNG.DIFFERENCE);
        return Stream.concat(overlaps, faults("the ground has a gap", uncovered))
                .toList();
    }

    private static Stream<Shape> pieces(Cell cell) {
        return Stream.of(
                        cell.blocks().stream().map(Block::curb),
                        cell.carriageways().stream().map(Carriageway::shape),
                        cell.waters().stream().map(Water::shape))
                .flatMap(Function.identity());
    }

    private static Stream<Fault> faults(String problem, Geometry area) {
        return Overlay.polygons(area).stream()
                .map(part -> part.buffer(-HAIRLINE_TEXELS, 1))
                .filter(core -> !core.isEmpty())
                .map(core ->
                        new Fault(problem, Spot.nearest(core.getInteriorPoint().getCoordinate())));
    }
}
