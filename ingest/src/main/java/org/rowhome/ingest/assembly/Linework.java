package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineString;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.Positions;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.projection.LocalProjection;

/**
 * Ways in metres, as the stretches between missing nodes, so that a gap never becomes a shortcut.
 *
 * @param complete whether no node or member is missing
 */
record Linework(List<LineString> lines, boolean complete) {
    static Linework of(Outline outline, OsmData data, LocalProjection projection) {
        List<LineString> lines = new ArrayList<>();
        boolean complete = !outline.outerMissing() && !outline.innerMissing();
        for (Way way : outline.ways()) {
            Linework member = of(way, data, projection);
            lines.addAll(member.lines());
            complete &= member.complete();
        }
        return new Linework(Rings.distinct(lines), complete);
    }

    static Linework of(Way way, OsmData data, LocalProjection projection) {
        long[] positions = data.positions(way);
        List<LineString> lines = new ArrayList<>(1);
        List<Coordinate> stretch = new ArrayList<>(positions.length);
        boolean complete = true;
        for (int i = 0; i < positions.length; i++) {
            if (i > 0 && positions[i] == positions[i - 1]) {
                continue;
            }
            Coordinate at = positions[i] == Positions.MISSING
                    ? null
                    : projection.toMetres(Positions.latLon(positions[i])).orElse(null);
            if (at == null) {
                complete = false;
                finish(stretch, lines);
            } else {
                stretch.add(at);
            }
        }
        finish(stretch, lines);
        return new Linework(lines, complete && positions.length > 0);
    }

    private static void finish(List<Coordinate> stretch, List<LineString> lines) {
        if (stretch.size() > 1) {
            lines.add(MapFrame.FACTORY.createLineString(stretch.toArray(new Coordinate[0])));
        }
        stretch.clear();
    }
}
