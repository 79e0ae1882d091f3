package org.rowhome.ingest.feature;

import java.util.List;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;

/**
 * Everything that was read, in id order.
 *
 * @param origin the position of (0, 0)
 * @param frame {@code bounds} in metres; ways, areas and points are clipped to it, and buildings touch it
 */
public record CityMap(
        LatLon origin,
        GeoBox bounds,
        Polygon frame,
        List<MapBuilding> buildings,
        List<MapWay> ways,
        List<MapArea> areas,
        List<MapPoint> points,
        Notices notices) {}
