package org.rowhome.ingest.tags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.MapPoint.Kind;
import org.rowhome.ingest.feature.ShopKind;

/** Reads street furniture, shops and named places. */
public final class PointTags {
    /** The keys that can make a piece of furniture. */
    static final List<String> KEYS =
            List.of("natural", "highway", "railway", "amenity", "emergency", "barrier", "historic", "tourism");

    private PointTags() {}

    /** Null for a node that is of no use to a city. */
    public static @Nullable Kind kind(Tags tags) {
        if (tags.isPlannedOrGone()) {
            return null;
        }
        if (tags.get("station").equals("subway") || (tags.get("railway").equals("station") && tags.has("subway"))) {
            return Kind.SUBWAY_STATION;
        }
        Kind kind = shop(tags) != null ? Kind.SHOP : null;
        for (int i = 0; kind == null && i < KEYS.size(); i++) {
            kind = kind(tags.get(KEYS.get(i)), tags);
        }
        if (kind == null && tags.has("entrance")) {
            kind = Kind.ENTRANCE;
        }
        boolean atStreet = kind == Kind.SUBWAY_ENTRANCE
                || (!tags.isUnderground() && !tags.isOnBasementLevel() && (kind == Kind.SHOP || !tags.isIndoors()));
        if (kind != null && atStreet) {
            return kind;
        }
        return tags.name() != null || tags.address() != null ? Kind.PLACE : null;
    }

    public static MapPoint read(Tags tags, Kind kind, Coordinate position) {
        return new MapPoint(
                tags.id(), position, kind, tags.name(), tags.address(), kind == Kind.SHOP ? shop(tags) : null);
    }

    static @Nullable ShopKind shop(Tags tags) {
        return switch (tags.get(tags.either("shop", "amenity"))) {
            case "convenience",
                    "supermarket",
                    "greengrocer",
                    "deli",
                    "butcher",
                    "grocery",
                    "seafood",
                    "cheese",
                    "health_food",
                    "alcohol",
                    "wine",
                    "beverages" -> ShopKind.GROCERY;
            case "cafe", "bakery", "ice_cream", "coffee", "tea", "pastry", "confectionery", "chocolate" ->
                ShopKind.CAFE;
            case "restaurant", "fast_food", "food_court" -> ShopKind.RESTAURANT;
            case "bar", "pub", "biergarten", "nightclub" -> ShopKind.BAR;
            case "clothes",
                    "shoes",
                    "boutique",
                    "jewelry",
                    "bag",
                    "fashion_accessories",
                    "gift",
                    "florist",
                    "tailor",
                    "watches" -> ShopKind.BOUTIQUE;
            case "second_hand", "charity", "antiques", "pawnbroker", "books", "variety_store" -> ShopKind.THRIFT;
            case "hairdresser", "barber" -> ShopKind.BARBER;
            case "beauty", "cosmetics", "massage", "tattoo", "perfumery" -> ShopKind.SALON;
            case "pharmacy", "bank", "post_office", "bureau_de_change" -> ShopKind.GENERAL;
            case "vacant" -> null;
            default -> tags.has("shop") ? ShopKind.GENERAL : null;
        };
    }

    private static @Nullable Kind kind(String value, Tags tags) {
        return switch (value) {
            case "tree" -> tags.get("leaf_type").equals("needleleaved") ? Kind.CONIFER : Kind.TREE;
            case "street_lamp" -> Kind.LAMP;
            case "traffic_signals" -> Kind.SIGNAL;
            case "stop" -> tags.get("highway").equals("stop") ? Kind.STOP_SIGN : null;
            case "crossing" ->
                tags.get("highway").equals("crossing") && !tags.get("crossing").equals("no") ? Kind.CROSSING : null;
            case "fire_hydrant" ->
                List.of("underground", "wall").contains(tags.get("fire_hydrant:type")) ? null : Kind.HYDRANT;
            case "waste_basket" -> Kind.BIN;
            case "bench" -> Kind.BENCH;
            case "bollard" -> Kind.BOLLARD;
            case "post_box" -> Kind.POST_BOX;
            case "bicycle_parking", "bicycle_rental" -> Kind.BIKE_RACK;
            case "bus_stop", "tram_stop" -> Kind.BUS_STOP;
            case "fountain" -> Kind.FOUNTAIN;
            case "monument" -> Kind.MONUMENT;
            case "memorial", "artwork" ->
                List.of("statue", "sculpture", "bust", "obelisk", "war_memorial")
                                .contains(tags.get(tags.either("memorial", "artwork_type")))
                        ? Kind.MONUMENT
                        : null;
            case "subway_entrance" -> Kind.SUBWAY_ENTRANCE;
            default -> null;
        };
    }
}
