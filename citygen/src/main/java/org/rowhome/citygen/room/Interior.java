package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.style.Ramp;

/** The inside of a building. An aisle runs back from the street door, and the stairs and a shop's counter stand beside it. */
public final class Interior implements Indoors {
    private static final int HALF_AISLE = 8;
    private static final int STAIRS_WIDTH = 14;
    private static final int STAIRS_RUN = 40;
    private static final int LANDING = 14;
    private static final int MAX_SLIDE = 26;
    private static final int KEPT_FLOORS = 3;
    private static final List<Ramp> WALLPAPERS =
            List.of(Ramp.STUCCO, Ramp.WHITE, Ramp.STONE, Ramp.TEAL, Ramp.STUCCO, Ramp.GLASS, Ramp.SKIN);

    private final Building building;
    private final @Nullable Door door;
    private final Dice dice;
    private final Tenancy tenancy;
    private final Axes axes;
    private final Outline outline;
    private final Rect aisle;
    private final @Nullable Piece counter;
    private final Storeys storeys;
    private final Map<Integer, FloorPlan> floors = new ConcurrentHashMap<>();

    /** What is behind the street door. */
    public Interior(Building building, Dice dice) {
        this(building, building.door(), dice);
    }

    private Interior(Building building, @Nullable Door door, Dice dice) {
        this.door = door;
        this.building = building;
        this.dice = dice.on("interior");
        tenancy = Tenancy.of(building, door);
        List<Edge> edges = building.footprint().edges();
        Edge front = door == null ? Edge.longest(edges) : edges.get(door.wall());
        axes = Axes.of(front);
        outline = new Outline(building.footprint(), axes);
        int middle = door == null ? (int) front.length() / 2 : door.centreTexels();
        aisle = new Rect(middle - HALF_AISLE, 0, middle + HALF_AISLE, outline.depthAt(middle));
        counter = tenancy.shop() == null ? null : placeCounter();
        Elevation whole = building.rearElevation();
        int count = Math.min(whole.storeys(), Math.max(1, whole.eavePx() / tenancy.storeyPx()));
        Rect stairs = count > 1 ? placeStairs() : null;
        storeys = new Storeys(stairs == null ? 1 : count, Grid.CURB_PX + tenancy.sillPx(), tenancy.storeyPx(), stairs);
    }

    /** The street door, and the doors of any other shops, in order along their walls. */
    public static List<Door> doors(Building building) {
        Door street = building.door();
        if (street == null) {
            return List.of();
        }
        Stream<Door> others = building.shops().stream()
                .filter(shop -> !shop.covers(street.wall(), street.centreTexels()))
                .map(shop -> new Door(shop.wall(), shop.doorTexels(), 0, false, 0));
        return Stream.concat(Stream.of(street), others)
                .sorted(Comparator.comparingInt(Door::centreTexels))
                .toList();
    }

    /** Where a building has several doors, the floor is laid out afresh from the one that is used. */
    public static List<Interior> behindEachDoor(Building building, Dice dice) {
        return doors(building).stream()
                .map(door -> new Interior(building, door, dice))
                .toList();
    }

    public @Nullable Door door() {
        return door;
    }

    public Spot threshold() {
        return axes.spot(aisle.middleU(), 0);
    }

    /** On the ground outside the door. */
    public Spot doorstep() {
        return axes.spot(aisle.middleU(), -8);
    }

    public Building building() {
        return building;
    }

    public Optional<Shop> shop() {
        return Optional.ofNullable(tenancy.shop());
    }

    @Override
    public Shape outline() {
        return building.footprint();
    }

    @Override
    public Axes axes() {
        return axes;
    }

    @Override
    public Storeys storeys() {
        return storeys;
    }

    @Override
    public Spot entrance() {
        return axes.spot(aisle.middleU(), Math.min(12, aisle.v1() / 2));
    }

    /** How far a position is in front of the street door; NaN if it is farther to one side than {@code halfWidth}. */
    public double beforeDoor(double x, double z, int halfWidth) {
        return Math.abs(axes.u(x, z) - aisle.middleU()) <= halfWidth ? -axes.v(x, z) : Double.NaN;
    }

    @Override
    public Spot standingRoom() {
        return axes.spot(aisle.middleU(), Math.min(44, aisle.v1() / 2));
    }

    @Override
    public FloorPlan floor(int storey) {
        if (floors.size() > KEPT_FLOORS) {
            floors.clear();
        }
        return floors.computeIfAbsent(storey, this::furnish);
    }

    /** Equal interiors share their meshes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Interior that
                && dice.equals(that.dice)
                && Objects.equals(door, that.door)
                && building.equals(that.building);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dice, door);
    }

    private FloorPlan furnish(int storey) {
        Dice here = dice.on(storey);
        List<Rect> areas = Divider.rooms(outline);
        Zoning zoning = new Zoning(building, tenancy, axes, aisle, dice);
        List<FloorPlan.Room> rooms = new ArrayList<>();
        for (int i = 0; i < areas.size(); i++) {
            Purpose purpose = zoning.purpose(storey, i, areas);
            rooms.add(new FloorPlan.Room(
                    areas.get(i),
                    purpose,
                    here.on(purpose.isPublic() ? -purpose.ordinal() : i).pick(Furnisher.ACCENTS)));
        }
        List<Rect> clear = new ArrayList<>();
        Rect stairs = storeys.stairs();
        int aisleEnd = Math.max(44, stairs == null ? 0 : stairs.v1() + LANDING);
        if (stairs != null) {
            clear.add(new Rect(
                    Math.min(stairs.u0(), aisle.u1()),
                    stairs.v0() - LANDING,
                    Math.max(stairs.u1(), aisle.u0()),
                    stairs.v1() + LANDING));
        }
        Piece till = storey == 0 ? counter : null;
        clear.add(new Rect(
                aisle.u0(),
                0,
                aisle.u1(),
                Math.max(aisleEnd, till == null ? 0 : till.area().v1())));
        if (till != null) {
            clear.add(till.area());
        }
        List<Rect> partitions = Divider.partitions(rooms, clear, aisle.middleU());
        List<Piece> pieces = new ArrayList<>();
        List<Furnisher> furnishers = IntStream.range(0, rooms.size())
                .mapToObj(i -> new Furnisher(outline, rooms.get(i), clear, partitions, here.on(i)))
                .toList();
        furnishers.forEach(room -> room.lineWalls(pieces));
        furnishers.forEach(room -> room.fill(pieces, aisle));
        if (till != null) {
            pieces.add(till);
        }
        return new FloorPlan(
                rooms,
                partitions,
                pieces,
                furnishers.stream().flatMap(room -> room.people().stream()).toList(),
                here.on("walls").pick(WALLPAPERS),
                till == null ? null : served(till));
    }

    private FloorPlan.Counter served(Piece till) {
        Rect area = till.area();
        int behind = till.kind().depth() > 20 ? 11 : -5;
        return new FloorPlan.Counter(
                axes.spot(aisle.middleU(), area.middleV()),
                axes.spot(till.back() == Piece.Side.LEFT ? area.u0() + behind : area.u1() - behind, area.middleV()));
    }

    private @Nullable Piece placeCounter() {
        Ramp accent = dice.on("counter").pick(Furnisher.ACCENTS);
        for (Furniture kind : List.of(Furniture.named("counter"), Furniture.named("till"))) {
            for (int start : new int[] {28, FloorPlan.WALL_TEXELS}) {
                for (int v = start; v + kind.width() / 2 + HALF_AISLE < aisle.v1(); v += 4) {
                    for (Piece piece : List.of(
                            Piece.at(kind, aisle.u1(), v, Piece.Side.RIGHT, accent),
                            Piece.at(kind, aisle.u0() - kind.depth(), v, Piece.Side.LEFT, accent))) {
                        if (outline.holds(piece.area())) {
                            return piece;
                        }
                    }
                }
            }
        }
        return null;
    }

    /** As near to 100 texels in as they fit, which leaves the front room whole. */
    private @Nullable Rect placeStairs() {
        Rect best = null;
        for (int v = LANDING + 4; v + STAIRS_RUN + LANDING < Math.min(400, aisle.v1()); v += 2) {
            for (int u : new int[] {aisle.u0() - STAIRS_WIDTH, aisle.u1()}) {
                Rect stairs = new Rect(u, v, u + STAIRS_WIDTH, v + STAIRS_RUN);
                boolean nearer = best == null || Math.abs(v - 100) < Math.abs(best.v0() - 100);
                if (nearer
                        && outline.holds(withLandings(stairs))
                        && (counter == null || !counter.area().overlaps(withLandings(stairs)))) {
                    best = stairs;
                }
            }
        }
        return best == null ? null : againstWall(best);
    }

    private Rect againstWall(Rect stairs) {
        int away = stairs.u0() < aisle.u0() ? -1 : 1;
        Rect moved = stairs;
        for (int slid = 0; slid < MAX_SLIDE; slid++) {
            Rect next = new Rect(moved.u0() + away, moved.v0(), moved.u1() + away, moved.v1());
            if (!outline.holds(withLandings(next))) {
                return moved;
            }
            moved = next;
        }
        return stairs;
    }

    private static Rect withLandings(Rect stairs) {
        return new Rect(stairs.u0(), stairs.v0() - LANDING, stairs.u1(), stairs.v1() + LANDING);
    }
}
