package org.rowhome.ingest.feature;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Something mapped as a single position. {@code shop} is set for shops alone. */
public record MapPoint(
        OsmId id,
        Coordinate position,
        Kind kind,
        @Nullable String name,
        @Nullable Address address,
        @Nullable ShopKind shop) {
    /** What stands there. A place is anything else that has a name or an address. */
    public enum Kind {
        TREE,
        CONIFER,
        LAMP,
        SIGNAL,
        STOP_SIGN,
        CROSSING,
        HYDRANT,
        BIN,
        BENCH,
        BOLLARD,
        POST_BOX,
        BIKE_RACK,
        BUS_STOP,
        FOUNTAIN,
        MONUMENT,
        SUBWAY_ENTRANCE,
        SUBWAY_STATION,
        ENTRANCE,
        SHOP,
        PLACE
    }
}
