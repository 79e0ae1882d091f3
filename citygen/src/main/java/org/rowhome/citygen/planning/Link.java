package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapWay;

/** A mapped street from one junction to the next, on whole texels but not yet straightened. */
record Link(MapWay way, Polyline line) {
    static List<Link> allOf(CityMap map, AffineTransformation toPlan) {
        List<Link> ways = map.ways().stream()
                .filter(way -> way.kind().isStreet())
                .map(way ->
                        new Link(way, Polyline.of(toPlan.transform(way.line()).getCoordinates())))
                .toList();
        Map<Coordinate, Integer> uses = new HashMap<>();
        for (Link way : ways) {
            for (Coordinate vertex : way.line().coordinates()) {
                uses.merge(vertex, 1, Integer::sum);
            }
        }
        List<Link> links = new ArrayList<>();
        for (Link way : ways) {
            Coordinate[] vertices = way.line().coordinates();
            int start = 0;
            for (int i = 1; i < vertices.length; i++) {
                if (i == vertices.length - 1 || uses.getOrDefault(vertices[i], 0) > 1) {
                    links.add(new Link(way.way(), Polyline.of(Arrays.copyOfRange(vertices, start, i + 1))));
                    start = i;
                }
            }
        }
        return links;
    }

    Spot start() {
        return line.spot(0);
    }

    Spot end() {
        return line.spot(line.size() - 1);
    }
}
