package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LineStringExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.feature.WayKind;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;
import org.rowhome.ingest.tags.AreaTags;
import org.rowhome.ingest.tags.BuildingTags;
import org.rowhome.ingest.tags.PointTags;
import org.rowhome.ingest.tags.Tags;
import org.rowhome.ingest.tags.WayTags;

/** Joins each element's tags to its geometry. */
public final class FeatureAssembler {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private final OsmData data;
    private final LocalProjection projection;
    private final PreparedGeometry frame;
    private final CityMap map;

    private FeatureAssembler(OsmData data, GeoBox bounds, LatLon origin) {
        this.data = data;
        projection = new LocalProjection(origin);
        Polygon outline = outline(bounds, projection);
        frame = PreparedGeometryFactory.prepare(outline);
        map = new CityMap(
                origin,
                bounds,
                outline,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new Notices());
    }

    public static CityMap assemble(OsmData data, GeoBox bounds, LatLon origin) {
        FeatureAssembler assembler = new FeatureAssembler(data, bounds, origin);
        data.nodes().forEach(assembler::addNode);
        data.ways().forEach(assembler::addWay);
        data.relations().forEach(assembler::addRelation);
        return assembler.map;
    }

    private static Polygon outline(GeoBox box, LocalProjection projection) {
        LatLon first = new LatLon(box.south(), box.west());
        return FACTORY.createPolygon(Stream.of(
                        first,
                        new LatLon(box.south(), box.east()),
                        new LatLon(box.north(), box.east()),
                        new LatLon(box.north(), box.west()),
                        first)
                .map(corner -> projection
                        .toMetres(corner)
                        .orElseThrow(() -> new InputException("the map is too large; choose a part with --bbox")))
                .toArray(Coordinate[]::new));
    }

    private void addNode(OsmData.Node node) {
        Tags tags = new Tags(new OsmId(OsmId.Type.NODE, node.id()), node.tags(), map.notices());
        MapPoint.Kind kind = PointTags.kind(tags);
        if (kind != null) {
            position(node.id())
                    .filter(at -> frame.intersects(FACTORY.createPoint(at)))
                    .ifPresent(at -> map.points().add(PointTags.read(tags, kind, at)));
        }
    }

    private void addWay(OsmData.Way way) {
        Tags tags = new Tags(new OsmId(OsmId.Type.WAY, way.id()), way.tags(), map.notices());
        WayKind kind = WayTags.kind(tags);
        if (kind != null) {
            for (LineString line : lines(way)) {
                for (Object piece : LineStringExtracter.getLines(clip(line))) {
                    map.ways().add(WayTags.read(tags, kind, (LineString) piece));
                }
            }
        }
        addOutline(tags, List.of(way));
    }

    private void addRelation(OsmData.Relation relation) {
        Tags tags = new Tags(new OsmId(OsmId.Type.RELATION, relation.id()), relation.tags(), map.notices());
        if (tags.isMultipolygon()) {
            addOutline(
                    tags,
                    relation.ways()
                            .longStream()
                            .mapToObj(data::way)
                            .filter(Objects::nonNull)
                            .toList());
        }
    }

    private void addOutline(Tags tags, List<OsmData.Way> ways) {
        if (BuildingTags.isBuilding(tags)) {
            Geometry footprint = area(ways);
            if (footprint.isEmpty()) {
                map.notices().add("building skipped: outline is not closed", tags.id());
            } else if (tags.isUnderground()) {
                map.notices().add("building skipped: underground", tags.id());
            } else if (frame.intersects(footprint)) {
                map.buildings().add(BuildingTags.read(tags, footprint));
            }
            return;
        }
        MapArea.Kind kind = AreaTags.kind(tags);
        if (kind != null) {
            Geometry shape = FACTORY.buildGeometry(PolygonExtracter.getPolygons(clip(area(ways))));
            if (!shape.isEmpty()) {
                map.areas().add(AreaTags.read(tags, kind, shape));
            }
        }
    }

    private Geometry area(List<OsmData.Way> ways) {
        List<LineString> lines = new ArrayList<>();
        ways.forEach(way -> lines.addAll(lines(way)));
        if (lines.size() == 1 && lines.get(0).isClosed() && lines.get(0).getNumPoints() > 3) {
            Polygon ring = FACTORY.createPolygon(lines.get(0).getCoordinates());
            return ring.isValid() ? ring : GeometryFixer.fix(ring);
        }
        return lines.isEmpty() ? FACTORY.createPolygon() : Multipolygons.assemble(lines, FACTORY);
    }

    private Geometry clip(Geometry geometry) {
        if (!frame.intersects(geometry)) {
            return FACTORY.createGeometryCollection();
        }
        return frame.containsProperly(geometry)
                ? geometry
                : OverlayNGRobust.overlay(geometry, frame.getGeometry(), OverlayNG.INTERSECTION);
    }

    /** The stretches between missing nodes, so that a gap never becomes a shortcut. */
    private List<LineString> lines(OsmData.Way way) {
        List<LineString> lines = new ArrayList<>();
        List<Coordinate> stretch = new ArrayList<>();
        for (int i = 0; i <= way.nodes().size(); i++) {
            Optional<Coordinate> at =
                    i < way.nodes().size() ? position(way.nodes().getLong(i)) : Optional.empty();
            at.ifPresent(stretch::add);
            if (at.isEmpty()) {
                if (stretch.size() > 1) {
                    lines.add(FACTORY.createLineString(stretch.toArray(Coordinate[]::new)));
                }
                stretch.clear();
            }
        }
        return lines;
    }

    private Optional<Coordinate> position(long node) {
        LatLon position = data.position(node);
        return position == null ? Optional.empty() : projection.toMetres(position);
    }
}
