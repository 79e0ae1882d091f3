package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.MapArea;

/** Plans one cell: its curbs, and what lies on either side of them. */
record CellPlanner(Style style, Curbs curbs, SpatialIndex<MapArea> areas, BuildingPlanner buildings) {
    private static final int WALL_MARGIN_TEXELS = 8;

    Cell plan(Polygon outline, List<Footprint> footprints, List<Street> streets) {
        Geometry land = under(footprints, curbs.land(outline));
        List<Polygon> groups = Overlay.polygons(land);
        Map<Integer, List<Footprint>> members = Owners.group(footprints, Footprint::polygon, groups);
        List<Block> blocks = IntStream.range(0, groups.size())
                .mapToObj(i -> block(groups.get(i), members.getOrDefault(i, List.of())))
                .toList();
        List<Carriageway> carriageways = Shape.allOf(Overlay.difference(outline, land)).stream()
                .map(shape -> new Carriageway(idOf(shape, "carriageway"), shape, List.of()))
                .toList();
        return new Cell(carriageways, streets, blocks, List.of(), List.of());
    }

    /** Extends the land under any building that sticks out of it. */
    private static Geometry under(List<Footprint> footprints, Geometry land) {
        PreparedGeometry prepared = PreparedGeometryFactory.prepare(land);
        Geometry extended = land;
        for (Footprint footprint : footprints) {
            if (!prepared.containsProperly(footprint.polygon())) {
                extended = Overlay.union(extended, Overlay.offset(footprint.polygon(), WALL_MARGIN_TEXELS));
            }
        }
        return extended;
    }

    private Block block(Polygon land, List<Footprint> footprints) {
        Shape curb = Shape.of(land);
        Geometry lots = Overlay.offset(land, -Grid.texels(style.streets().sidewalkMetres()));
        List<Cover> covers = new ArrayList<>();
        Shape.allOf(lots).forEach(shape -> covers.add(new Cover(Cover.Kind.YARD, shape)));
        for (MapArea area : areas.near(lots.getEnvelopeInternal())) {
            coverOf(area.kind())
                    .ifPresent(kind -> Shape.allOf(Overlay.intersection(area.shape(), lots))
                            .forEach(shape -> covers.add(new Cover(kind, shape))));
        }
        covers.sort(Comparator.comparing(Cover::kind));
        List<Building> planned = footprints.stream()
                .map(footprint -> buildings.plan(footprint, curb))
                .toList();
        return new Block(
                idOf(curb, "block"),
                curb,
                Collections.nCopies(curb.edges().size(), Block.Border.STREET),
                covers,
                List.of(),
                planned,
                List.of());
    }

    private static Optional<Cover.Kind> coverOf(MapArea.Kind area) {
        return switch (area) {
            case WATER, POOL -> Optional.of(Cover.Kind.WATER);
            case PARK, GARDEN, GRASS, WOOD, CEMETERY, PITCH -> Optional.of(Cover.Kind.LAWN);
            default -> Optional.empty();
        };
    }

    private static long idOf(Shape shape, String kind) {
        Polyline outline = shape.rings().get(0);
        return Dice.of(outline.x(0), outline.z(0))
                .on(outline.hashCode())
                .on(kind)
                .id();
    }
}
