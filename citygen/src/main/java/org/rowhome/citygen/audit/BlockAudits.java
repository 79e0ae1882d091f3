package org.rowhome.citygen.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;

/** What must hold for a block and what stands on it. */
final class BlockAudits {
    private static final int DOORSTEP_TEXELS = 6;

    /** A wall may stand on the curbstone. */
    private static final int CURBSTONE_TEXELS = 3;

    private BlockAudits() {}

    static List<Fault> groups(City city) {
        Set<Long> seen = ConcurrentHashMap.newKeySet();
        return Audit.each(city, Block.class, block -> {
            boolean closed = block.curb().rings().stream()
                    .allMatch(ring -> ring.size() > 3 && ring.spot(0).equals(ring.spot(ring.size() - 1)));
            if (!closed || !block.curb().toPolygon().isValid()) {
                return Stream.of(Fault.in(block, "has a curb that is open or crosses itself"));
            }
            PreparedGeometry land = PreparedGeometryFactory.prepare(block.curb().toPolygon());
            return block.buildings().stream().flatMap(building -> {
                if (!seen.add(building.id())) {
                    return Stream.of(Fault.in(building, "is in two groups"));
                }
                return land.intersects(building.footprint().toPolygon())
                        ? Stream.empty()
                        : Stream.of(Fault.in(building, "is outside its group's curb"));
            });
        });
    }

    static Stream<Fault> obstacles(City city, Block block) {
        Envelope area = block.bounds().ground();
        block.buildings()
                .forEach(building -> area.expandToInclude(building.footprint().envelope()));
        List<Prop> standing = Grove.takenApart(block, city);
        standing.forEach(prop -> area.expandToInclude(prop.at().toCoordinate()));
        List<Cell> cells = city.cells(area, box -> true);
        List<Shape> roads = cells.stream()
                .flatMap(cell -> cell.carriageways().stream())
                .map(Carriageway::shape)
                .toList();
        List<PreparedGeometry> prepared = roads.stream()
                .map(road -> PreparedGeometryFactory.prepare(road.toPolygon()))
                .toList();
        Stream<Fault> props = standing.stream()
                .filter(prop -> roads.stream()
                        .anyMatch(road -> road.contains(prop.at().x(), prop.at().z())))
                .map(prop -> Fault.in(prop, "stands in the carriageway"));
        Stream<Fault> buildings = block.buildings().stream()
                .filter(Building::standsOnGround)
                .filter(building -> {
                    Polygon outline = building.footprint().toPolygon();
                    boolean inRoad = prepared.stream()
                            .anyMatch(road ->
                                    road.intersects(outline) && road.intersects(outline.buffer(-CURBSTONE_TEXELS, 1)));
                    return inRoad
                            && cells.stream()
                                    .flatMap(cell -> cell.streets().stream())
                                    .noneMatch(street ->
                                            street.centre().toLineString().intersects(outline));
                })
                .map(building -> Fault.in(building, "stands in the carriageway"));
        return Stream.concat(props, buildings);
    }

    /** A door is reached if no ring of buildings closes it off, and no prop stands in it. */
    static Stream<Fault> doors(City city, Block block) {
        if (block.buildings().stream().allMatch(building -> building.door() == null)) {
            return Stream.empty();
        }
        Envelope area = block.curb().envelope();
        List<Geometry> walls = city.blocks(area).stream()
                .flatMap(near -> near.buildings().stream())
                .filter(building -> building.standsOnGround()
                        && building.footprint().envelope().intersects(area))
                .<Geometry>map(building -> building.footprint().toPolygon())
                .toList();
        Polygon land = block.curb().toPolygon();
        List<Prop> standing = Grove.takenApart(block, city);
        List<PreparedGeometry> closedOff = new ArrayList<>();
        for (Polygon mass : walls.isEmpty() ? List.<Polygon>of() : Overlay.polygons(OverlayNGRobust.union(walls))) {
            Polygon filled = Overlay.FACTORY.createPolygon(mass.getExteriorRing());
            // Buildings can ring a whole block only if its streets pass under them.
            closedOff.add(PreparedGeometryFactory.prepare(
                    mass.getNumInteriorRing() > 0 && filled.covers(land) ? mass : filled));
        }
        return block.buildings().stream()
                .flatMap(building -> building.doorstep(DOORSTEP_TEXELS).stream().flatMap(step -> {
                    Geometry point = Overlay.FACTORY.createPoint(step.toCoordinate());
                    if (closedOff.stream().anyMatch(mass -> mass.contains(point))) {
                        return Stream.of(Fault.in(building, "has a door that is walled in"));
                    }
                    return standing.stream()
                            .filter(prop ->
                                    prop.at().distance(step) < prop.kind().solidTexels() + DOORSTEP_TEXELS)
                            .limit(1)
                            .map(prop -> Fault.in(
                                    building,
                                    "has a " + prop.kind().name().toLowerCase(Locale.ROOT) + " in its doorway"));
                }));
    }
}
