package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.feature.WayKind;
import org.rowhome.ingest.osm.Node;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.Positions;
import org.rowhome.ingest.osm.Relation;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;
import org.rowhome.ingest.tags.BuildingTags;
import org.rowhome.ingest.tags.PointTags;
import org.rowhome.ingest.tags.Tags;
import org.rowhome.ingest.tags.WayTags;

/** Joins each element's tags to its geometry. */
public final class FeatureAssembler {
    private final OsmData data;
    private final Notices notices;
    private final LocalProjection projection;
    private final MapFrame frame;
    private final List<Way> ways;

    private FeatureAssembler(OsmData data, GeoBox bounds, LatLon origin) {
        this.data = data;
        notices = data.notices();
        ways = data.ways();
        projection = new LocalProjection(origin);
        frame = MapFrame.of(bounds, projection);
    }

    public static CityMap assemble(OsmData data, GeoBox bounds, LatLon origin) {
        FeatureAssembler assembler = new FeatureAssembler(data, bounds, origin);
        List<Outline> outlines = assembler.outlines();
        List<MapBuilding> buildings =
                assembler.each(outlines, outline -> outline.tags().id(), assembler::building);
        List<MapWay> lines = assembler.each(assembler.ways, Way::osmId, assembler::lines);
        List<MapArea> areas = assembler.areas(outlines, new DryLand(buildings, lines, assembler.frame));
        List<MapPoint> points = assembler.each(data.nodes(), Node::osmId, assembler::point);
        return new CityMap(origin, bounds, assembler.frame.polygon(), buildings, lines, areas, points, data.notices());
    }

    /** Converts in parallel and keeps the order. One element's broken geometry costs only that element. */
    private <E, F> List<F> each(List<E> elements, Function<E, OsmId> id, Function<E, List<F>> conversion) {
        return Parallel.flatMap(elements, element -> {
            try {
                return conversion.apply(element);
            } catch (TopologyException e) {
                notices.add("element skipped: geometry cannot be repaired", id.apply(element));
                return List.of();
            }
        });
    }

    private List<Outline> outlines() {
        Set<Long> standsFor = new HashSet<>();
        List<Outline> ofRelations = new ArrayList<>();
        for (Relation relation : data.relations()) {
            boolean building = BuildingTags.namesABuilding(relation.tags());
            if (building && !relation.isMultipolygon() && groupsBuildings(relation)) {
                notices.add("building merged: its members are buildings themselves", relation.osmId());
            } else if (building || relation.isMultipolygon()) {
                ofRelations.add(Outline.of(relation, data, standsFor));
            }
        }
        List<Outline> outlines = new ArrayList<>();
        for (Way way : ways) {
            if (!way.tags().isEmpty() && !standsFor.contains(way.id())) {
                outlines.add(Outline.of(way, Tags.of(way, notices)));
            }
        }
        outlines.addAll(ofRelations);
        return outlines;
    }

    private boolean groupsBuildings(Relation relation) {
        return relation.members().stream()
                .map(data::wayOf)
                .anyMatch(way -> way != null && BuildingTags.isBuildingOrPart(Tags.of(way, notices)));
    }

    private List<MapPoint> point(Node node) {
        Tags tags = new Tags(node.osmId(), node.tags(), notices);
        Coordinate at = projection
                .toMetres(Positions.latLon(node.position()))
                .filter(frame::contains)
                .orElse(null);
        if (BuildingTags.namesABuilding(node.tags())) {
            if (at == null) {
                notices.countBuildingOutside();
            } else {
                notices.add("building skipped: mapped as a point", tags.id());
            }
        }
        MapPoint.Kind kind = at == null ? null : PointTags.kind(tags);
        return at == null || kind == null ? List.of() : List.of(PointTags.read(tags, kind, at));
    }

    private List<MapWay> lines(Way way) {
        Tags tags = Tags.of(way, notices);
        WayKind kind = WayTags.kind(tags);
        if (kind == null) {
            return List.of();
        }
        Linework linework = Linework.of(way, data, projection);
        List<MapWay> pieces = new ArrayList<>();
        for (LineString line : linework.lines()) {
            for (LineString piece : frame.clip(line)) {
                pieces.add(WayTags.read(tags, kind, piece));
            }
        }
        if (!linework.complete() && !pieces.isEmpty()) {
            notices.add("way shortened: nodes are missing", tags.id());
        }
        return List.copyOf(pieces);
    }

    private List<MapBuilding> building(Outline outline) {
        Tags tags = outline.tags();
        if (!BuildingTags.isBuildingOrPart(tags)) {
            return List.of();
        }
        boolean whole = BuildingTags.namesABuilding(tags.values());
        Linework linework = Linework.of(outline, data, projection);
        Polygon simple = outline.outerMissing() ? null : Rings.simple(linework.lines());
        boolean closed = simple != null
                || (!outline.outerMissing() && Rings.looseEnds(linework.lines()).isEmpty());
        Geometry footprint =
                simple != null ? simple : closed ? Rings.assemble(linework.lines()) : MapFrame.FACTORY.createPolygon();
        boolean outside = footprint.isEmpty()
                ? !linework.lines().isEmpty() && linework.lines().stream().noneMatch(frame::touches)
                : !frame.almostTouches(footprint);
        if (outside) {
            if (whole) {
                notices.countBuildingOutside();
            }
            return List.of();
        }
        String problem = BuildingTags.whyAbsent(tags);
        if (problem == null && footprint.isEmpty()) {
            problem = !linework.complete()
                    ? "nodes or members are missing"
                    : closed ? "outline encloses nothing" : "outline is not closed";
        }
        String noun = whole ? "building" : "building part";
        if (problem != null) {
            notices.add(noun + " skipped: " + problem, tags.id());
            return List.of();
        }
        if (simple == null && outline.ways().size() == 1) {
            notices.add(noun + " repaired: outline crosses or touches itself", tags.id());
        }
        return List.of(BuildingTags.read(tags, footprint));
    }

    /** The sea comes first, and takes the id of the first coastline in the frame. */
    private List<MapArea> areas(List<Outline> outlines, DryLand dry) {
        AreaAssembler assembler = new AreaAssembler(data, projection, frame, dry);
        Map<OsmId, List<LineString>> coast = assembler.coast();
        List<MapArea> areas = new ArrayList<>(each(
                coast.keySet().stream().limit(1).toList(),
                id -> id,
                id -> assembler.sea(
                        id, coast.values().stream().flatMap(List::stream).toList())));
        areas.addAll(each(outlines, outline -> outline.tags().id(), assembler::area));
        return areas;
    }
}
