package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.operation.buffer.BufferParameters;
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
import org.rowhome.ingest.tags.AreaTags;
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
        List<MapWay> lines =
                assembler.each(assembler.ways, way -> new OsmId(OsmId.Type.WAY, way.id()), assembler::lines);
        DryLand dry = new DryLand(buildings, lines, assembler.frame);
        List<MapArea> areas = assembler.sea(dry);
        areas.addAll(assembler.each(outlines, outline -> outline.tags().id(), outline -> assembler.area(outline, dry)));
        List<MapPoint> points =
                assembler.each(data.nodes(), node -> new OsmId(OsmId.Type.NODE, node.id()), assembler::point);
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
                notices.add(
                        "building merged: its members are buildings themselves",
                        new OsmId(OsmId.Type.RELATION, relation.id()));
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
        Tags tags = new Tags(new OsmId(OsmId.Type.NODE, node.id()), node.tags(), notices);
        Coordinate at = projection
                .toMetres(new LatLon(Positions.lat(node.position()), Positions.lon(node.position())))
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
        Linework linework = linework(way);
        List<MapWay> pieces = new ArrayList<>();
        for (LineString line : linework.lines()) {
            for (LineString piece : frame.clip(line)) {
                pieces.add(WayTags.read(tags, kind, piece));
            }
        }
        if (!linework.complete() && !pieces.isEmpty()) {
            notices.add("way shortened: nodes are missing", tags.id());
        }
        return pieces;
    }

    private List<MapBuilding> building(Outline outline) {
        Tags tags = outline.tags();
        if (!BuildingTags.isBuildingOrPart(tags)) {
            return List.of();
        }
        boolean whole = BuildingTags.namesABuilding(tags.values());
        Linework linework = linework(outline);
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

    private List<MapArea> area(Outline outline, DryLand dry) {
        Tags tags = outline.tags();
        MapArea.Kind kind = AreaTags.kind(tags);
        if (kind == null) {
            return List.of();
        }
        Linework linework = linework(outline);
        List<LineString> lines = linework.lines();
        Geometry shape;
        if (!outline.outerMissing() && Rings.looseEnds(lines).isEmpty()) {
            // A ring that is nowhere near the frame changes nothing inside it.
            Geometry whole = Rings.assemble(lines.stream()
                    .filter(line -> !line.isClosed() || frame.isNear(line))
                    .toList());
            if (whole.isEmpty() && lines.stream().anyMatch(frame::touches)) {
                notices.add("area skipped: outline encloses nothing", tags.id());
            }
            shape = frame.clipArea(whole);
        } else if (lines.stream().noneMatch(frame::touches)) {
            return List.of();
        } else if (kind == MapArea.Kind.PIER && linework.complete()) {
            shape = frame.clipArea(MapFrame.FACTORY
                    .buildGeometry(lines)
                    .buffer(AreaTags.pierWidthMetres(tags) / 2, 2, BufferParameters.CAP_FLAT));
        } else {
            shape = closedAgainstFrame(linework, kind, dry);
            notices.add(
                    shape.isEmpty()
                            ? "area skipped: outline is not closed"
                            : "area repaired: closed against the bounds",
                    tags.id());
        }
        return shape.isEmpty() ? List.of() : List.of(AreaTags.read(tags, kind, shape));
    }

    /** Water takes the side with less built on it, and other ground the smaller side. Empty when that is a guess. */
    private Geometry closedAgainstFrame(Linework linework, MapArea.Kind kind, DryLand dry) {
        CutOutline cut = new CutOutline(linework.lines(), frame);
        if (kind != MapArea.Kind.WATER) {
            return !linework.complete() && cut.endsOnlyNearTheEdge()
                    ? cut.sides().get(0)
                    : MapFrame.FACTORY.createPolygon();
        }
        List<Geometry> sides = cut.sides();
        Geometry water = dry.countIn(sides.get(1)) < dry.countIn(sides.get(0)) ? sides.get(1) : sides.get(0);
        List<Coordinate> ends = Rings.looseEnds(linework.lines());
        if (dry.isTown(water) && ends.size() == 2) {
            // Neither side is water, so both banks are here and the outline lacks only its last stretch.
            List<LineString> ring = new ArrayList<>(linework.lines());
            ring.add(MapFrame.FACTORY.createLineString(ends.toArray(new Coordinate[0])));
            water = frame.clipArea(Rings.assemble(ring));
        }
        return dry.isTown(water) ? MapFrame.FACTORY.createPolygon() : water;
    }

    /** The sea takes the id of the first coastline in the frame. */
    private List<MapArea> sea(DryLand dry) {
        List<LineString> coast = new ArrayList<>();
        List<OsmId> ids = new ArrayList<>();
        for (Way way : ways) {
            if (AreaTags.isCoastline(way.tags())
                    && coast.addAll(linework(way).lines().stream()
                            .filter(frame::touches)
                            .toList())) {
                ids.add(new OsmId(OsmId.Type.WAY, way.id()));
            }
        }
        return each(ids.isEmpty() ? ids : ids.subList(0, 1), id -> id, id -> {
            List<MapArea> sea = new ArrayList<>();
            for (Polygon region : Sea.regions(coast, frame)) {
                if (dry.isTown(region)) {
                    notices.add("sea skipped: the coastline would flood the town", id);
                } else {
                    sea.add(new MapArea(id, region, MapArea.Kind.WATER, null, null));
                }
            }
            return sea;
        });
    }

    private Linework linework(Way way) {
        return Linework.of(data.positions(way), projection);
    }

    private Linework linework(Outline outline) {
        List<LineString> lines = new ArrayList<>();
        boolean complete = !outline.outerMissing() && !outline.innerMissing();
        for (Way way : outline.ways()) {
            Linework member = linework(way);
            lines.addAll(member.lines());
            complete &= member.complete();
        }
        return new Linework(Rings.distinct(lines), complete);
    }
}
