package org.rowhome.citygen.planning;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.WayKind;

/** Every street of a map, planned. {@code streets} are the {@code links}, in the same order. */
record StreetNetwork(List<Link> links, List<Street> streets, List<Bridge> bridges) {
    static StreetNetwork plan(
            CityMap map, AffineTransformation toPlan, StreetStyle style, SpatialIndex<Footprint> footprints) {
        List<Link> links = Link.allOf(map, toPlan);
        Sightings sightings =
                new Sightings(footprints, Link.ways(map, toPlan, kind -> kind == WayKind.SIDEWALK), links);
        List<StreetPlanner.Fit> fits = links.parallelStream()
                .map(new StreetPlanner(style, sightings)::fit)
                .toList();
        List<Spot> signals = map.points().stream()
                .filter(point -> point.kind() == MapPoint.Kind.SIGNAL)
                .map(point -> Spot.nearest(toPlan.transform(point.position(), new Coordinate())))
                .toList();
        Junctions junctions = new Junctions(fits, signals);
        return new StreetNetwork(
                links,
                fits.stream()
                        .map(fit -> junctions.street(fit, fit.centre(), List.of()))
                        .toList(),
                List.of());
    }
}
