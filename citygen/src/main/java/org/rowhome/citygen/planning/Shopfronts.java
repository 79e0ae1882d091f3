package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.ShopKind;

/** Lays out a building's shops along its street walls: the mapped ones, and others where the street is a shopping one. */
record Shopfronts(Surroundings around, Approaches approaches, List<Wall> walls, int front, Dice dice) {
    private static final int MIN_TEXELS = 52;
    private static final int MIN_DEPTH_TEXELS = 26;
    private static final int UNIT_TEXELS = 116;
    private static final int NEIGHBOURS_TEXELS = Grid.texels(16);
    private static final int SHOPS_OF_A_RETAIL_STREET = 3;
    private static final List<ShopKind> CORNER_KINDS = List.of(
            ShopKind.GROCERY, ShopKind.GROCERY, ShopKind.CAFE, ShopKind.BAR, ShopKind.BARBER, ShopKind.RESTAURANT);

    List<Shop> plan(BuildingType type, Dice run) {
        if (front < 0) {
            return List.of();
        }
        Footprint footprint = around.footprint();
        BuildingFacts facts = footprint.facts();
        List<Shop> shops = new ArrayList<>();
        for (MapPoint point : footprint.points()) {
            if (point.shop() != null) {
                place(point.shop(), point.name(), point.position(), shops);
            }
        }
        ShopKind own = facts.label().shop();
        if (own != null && shops.isEmpty()) {
            place(
                    own,
                    facts.label().name(),
                    middle(front, around.edges().get(front).length() / 2),
                    shops);
        }
        boolean mayTrade = type.features().containsKey(Feature.SHOPS);
        boolean retail = facts.use() == MapBuilding.Use.RETAIL
                || (mayTrade
                        && (!shops.isEmpty()
                                || type.has(Feature.SHOPS, run, dice)
                                || (facts.use() != MapBuilding.Use.HOUSE && amongShops())));
        boolean corner = isOnCorner() && type.has(Feature.CORNER_STORE, run, dice);
        for (int wall = 0; wall < walls.size() && (retail || corner); wall++) {
            boolean trades =
                    wall == front || (retail && walls.get(wall) == Wall.SIDE && units(front) > 1 && units(wall) > 1);
            for (int unit = 0; trades && unit < units(wall); unit++) {
                Dice throwOf = dice.on(wall).on(unit);
                Shop shop = unit(
                        throwOf.pick(unlike(shops, retail ? List.of(ShopKind.values()) : CORNER_KINDS)),
                        null,
                        wall,
                        unit);
                if (isFree(shop, shops) && (wall == front || throwOf.on("let").chance(0.55))) {
                    shops.add(shop);
                }
            }
        }
        return List.copyOf(shops);
    }

    /** Two of a kind side by side would often get the same sign. */
    private static List<ShopKind> unlike(List<Shop> shops, List<ShopKind> kinds) {
        return shops.isEmpty()
                ? kinds
                : kinds.stream().filter(kind -> kind != shops.getLast().kind()).toList();
    }

    private boolean amongShops() {
        Envelope reach = around.footprint().shape().envelope();
        reach.expandBy(NEIGHBOURS_TEXELS);
        return around.near().stream()
                        .filter(other -> other.shape().mayMeet(reach)
                                && (other.facts().label().shop() != null
                                        || other.points().stream().anyMatch(point -> point.shop() != null)))
                        .count()
                >= SHOPS_OF_A_RETAIL_STREET;
    }

    private boolean isOnCorner() {
        Edge edge = around.edges().get(front);
        for (int i = 0; i < walls.size(); i++) {
            Edge other = around.edges().get(i);
            if (i != front
                    && walls.get(i) == Wall.SIDE
                    && other.length() > 2 * MIN_TEXELS
                    && (other.to().equals(edge.from()) || other.from().equals(edge.to()))) {
                return true;
            }
        }
        return false;
    }

    /** In the nearest free unit. */
    private void place(ShopKind kind, @Nullable String name, Coordinate at, List<Shop> shops) {
        List<Shop> candidates = new ArrayList<>();
        for (int wall = 0; wall < walls.size(); wall++) {
            boolean open = wall == front || walls.get(wall) == Wall.SIDE;
            for (int unit = 0; open && unit < units(wall); unit++) {
                candidates.add(unit(kind, name, wall, unit));
            }
        }
        boolean narrow = units(front) == 1;
        candidates.sort(Comparator.comparingDouble(shop -> narrow && shop.wall() == front
                ? 0
                : middle(shop.wall(), (shop.fromTexels() + shop.toTexels()) / 2.0)
                        .distance(at)));
        candidates.stream().filter(shop -> isFree(shop, shops)).findFirst().ifPresent(shops::add);
    }

    /** The middle of a long front is kept for the building's own entrance. */
    private boolean isFree(Shop shop, List<Shop> shops) {
        boolean lobby = shop.wall() == front
                && units(front) > 2
                && shop.covers(front, (int) around.edges().get(front).length() / 2 + 4);
        return !lobby
                && hasFloor(shop)
                && shops.stream().noneMatch(other -> other.covers(shop.wall(), shop.fromTexels()))
                && Double.isFinite(approaches.doorway(shop.wall(), shop.doorTexels()));
    }

    /** Whether there is room behind its door for a customer and a till. */
    private boolean hasFloor(Shop shop) {
        Edge wall = around.edges().get(shop.wall());
        return IntStream.of(4, -8, -20)
                .mapToObj(aside -> wall.at(shop.doorTexels() + aside, -2))
                .allMatch(in -> around.footprint().shape().contains(in.x(), in.z())
                        && around.footprint().shape().distanceAlong(in.x(), in.z(), -wall.outX(), -wall.outZ())
                                >= MIN_DEPTH_TEXELS);
    }

    private int units(int wall) {
        double length = around.edges().get(wall).length();
        return length < MIN_TEXELS ? 0 : Math.max(1, (int) (length / UNIT_TEXELS + 0.4));
    }

    private Shop unit(ShopKind kind, @Nullable String name, int wall, int unit) {
        int length = (int) around.edges().get(wall).length();
        return new Shop(kind, name, wall, length * unit / units(wall), length * (unit + 1) / units(wall));
    }

    private Coordinate middle(int wall, double along) {
        return around.edges().get(wall).at(along, 0).toCoordinate();
    }
}
