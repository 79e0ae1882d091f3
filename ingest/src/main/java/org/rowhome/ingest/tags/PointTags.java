package org.rowhome.ingest.tags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.MapPoint.Kind;
import org.rowhome.ingest.feature.ShopKind;

/** Reads street furniture, shops and named places. */
public final class PointTags {
    private static final List<String> KEYS =
            List.of("natural", "highway", "railway", "amenity", "emergency", "barrier", "historic");

    private PointTags() {}

    /** Null for a node that is of no use to a city. */
    public static @Nullable Kind kind(Tags tags) {
        if (shop(tags) != null) {
            return Kind.SHOP;
        }
        if (tags.get("station").equals("subway")) {
            return Kind.SUBWAY_STATION;
        }
        for (String key : KEYS) {
            Kind kind = kind(tags.get(key));
            if (kind != null) {
                return kind;
            }
        }
        if (tags.has("entrance")) {
            return Kind.ENTRANCE;
        }
        return tags.name() != null || tags.address() != null ? Kind.PLACE : null;
    }

    public static MapPoint read(Tags tags, Kind kind, Coordinate position) {
        return new MapPoint(tags.id(), position, kind, tags.name(), tags.address(), shop(tags));
    }

    static @Nullable ShopKind shop(Tags tags) {
        return switch (tags.has("shop") ? tags.get("shop") : tags.get("amenity")) {
            case "convenience", "supermarket", "greengrocer", "deli", "butcher" -> ShopKind.GROCERY;
            case "cafe", "bakery", "ice_cream" -> ShopKind.CAFE;
            case "restaurant", "fast_food" -> ShopKind.RESTAURANT;
            case "bar", "pub" -> ShopKind.BAR;
            case "clothes", "shoes", "boutique" -> ShopKind.BOUTIQUE;
            case "second_hand", "charity" -> ShopKind.THRIFT;
            case "hairdresser" -> ShopKind.BARBER;
            case "beauty" -> ShopKind.SALON;
            case "pharmacy", "bank" -> ShopKind.GENERAL;
            default -> tags.has("shop") ? ShopKind.GENERAL : null;
        };
    }

    private static @Nullable Kind kind(String value) {
        return switch (value) {
            case "tree" -> Kind.TREE;
            case "street_lamp" -> Kind.LAMP;
            case "traffic_signals" -> Kind.SIGNAL;
            case "stop" -> Kind.STOP_SIGN;
            case "crossing" -> Kind.CROSSING;
            case "fire_hydrant" -> Kind.HYDRANT;
            case "waste_basket" -> Kind.BIN;
            case "bench" -> Kind.BENCH;
            case "bollard" -> Kind.BOLLARD;
            case "post_box" -> Kind.POST_BOX;
            case "bicycle_parking" -> Kind.BIKE_RACK;
            case "bus_stop" -> Kind.BUS_STOP;
            case "fountain" -> Kind.FOUNTAIN;
            case "monument" -> Kind.MONUMENT;
            case "subway_entrance" -> Kind.SUBWAY_ENTRANCE;
            default -> null;
        };
    }
}
