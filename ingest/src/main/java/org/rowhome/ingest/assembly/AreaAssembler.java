package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.projection.LocalProjection;
import org.rowhome.ingest.tags.AreaTags;
import org.rowhome.ingest.tags.Tags;

/** Builds land use and water, closing what the extract's edge has cut open. */
record AreaAssembler(OsmData data, LocalProjection projection, MapFrame frame, DryLand dry) {
    List<MapArea> area(Outline outline) {
        Tags tags = outline.tags();
        MapArea.Kind kind = AreaTags.kind(tags);
        if (kind == null) {
            return List.of();
        }
        Linework linework = Linework.of(outline, data, projection);
        List<LineString> lines = linework.lines();
        Geometry shape;
        if (!outline.outerMissing() && Rings.looseEnds(lines).isEmpty()) {
            // A ring that is nowhere near the frame changes nothing inside it.
            Geometry whole = Rings.assemble(lines.stream()
                    .filter(line -> !line.isClosed() || frame.isNear(line))
                    .toList());
            if (whole.isEmpty() && lines.stream().anyMatch(frame::touches)) {
                data.notices().add("area skipped: outline encloses nothing", tags.id());
            }
            shape = frame.clipArea(whole);
        } else if (lines.stream().noneMatch(frame::touches)) {
            return List.of();
        } else if (kind == MapArea.Kind.PIER && linework.complete()) {
            shape = frame.clipArea(MapFrame.FACTORY
                    .buildGeometry(lines)
                    .buffer(AreaTags.pierWidthMetres(tags) / 2, 2, BufferParameters.CAP_FLAT));
        } else {
            shape = closedAgainstFrame(linework, kind);
            data.notices()
                    .add(
                            shape.isEmpty()
                                    ? "area skipped: outline is not closed"
                                    : "area repaired: closed against the bounds",
                            tags.id());
        }
        return shape.isEmpty() ? List.of() : List.of(AreaTags.read(tags, kind, shape));
    }

    /** Water takes the side with less built on it, and other ground the smaller side. Empty when that is a guess. */
    private Geometry closedAgainstFrame(Linework linework, MapArea.Kind kind) {
        CutOutline cut = new CutOutline(linework.lines(), frame);
        if (kind != MapArea.Kind.WATER) {
            return !linework.complete() && cut.endsOnlyNearTheEdge()
                    ? cut.sides().getFirst()
                    : MapFrame.FACTORY.createPolygon();
        }
        List<Geometry> sides = cut.sides();
        Geometry water = dry.countIn(sides.get(1)) < dry.countIn(sides.getFirst()) ? sides.get(1) : sides.getFirst();
        List<Coordinate> ends = Rings.looseEnds(linework.lines());
        if (dry.isTown(water) && ends.size() == 2) {
            // Neither side is water, so both banks are here and the outline lacks only its last stretch.
            List<LineString> ring = new ArrayList<>(linework.lines());
            ring.add(MapFrame.FACTORY.createLineString(ends.toArray(new Coordinate[0])));
            water = frame.clipArea(Rings.assemble(ring));
        }
        return dry.isTown(water) ? MapFrame.FACTORY.createPolygon() : water;
    }

    /** The stretches of coastline that touch the frame, by their way, in id order. */
    Map<OsmId, List<LineString>> coast() {
        Map<OsmId, List<LineString>> coast = new LinkedHashMap<>();
        for (Way way : data.ways()) {
            if (AreaTags.isCoastline(way.tags())) {
                List<LineString> lines = Linework.of(way, data, projection).lines().stream()
                        .filter(frame::touches)
                        .toList();
                if (!lines.isEmpty()) {
                    coast.put(way.osmId(), lines);
                }
            }
        }
        return coast;
    }

    List<MapArea> sea(OsmId id, List<LineString> coast) {
        List<MapArea> sea = new ArrayList<>();
        for (Polygon region : Sea.regions(coast, frame)) {
            if (dry.isTown(region)) {
                data.notices().add("sea skipped: the coastline would flood the town", id);
            } else {
                sea.add(new MapArea(id, region, MapArea.Kind.WATER, null, null));
            }
        }
        return sea;
    }
}
