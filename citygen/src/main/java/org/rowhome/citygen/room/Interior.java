package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.ShopKind;

/** The inside of a building. An aisle runs back from the street door, and the stairs and a shop's counter stand beside it. */
public final class Interior implements Indoors {
    private static final int HALF_AISLE = 8;
    private static final int STAIRS_WIDTH = 14;
    private static final int STAIRS_RUN = 40;
    private static final int LANDING = 14;
    private static final int MAX_SLIDE = 26;
    private static final int HOUSE_WIDTH = 130;
    private static final List<Purpose> UPSTAIRS =
            List.of(Purpose.BEDROOM, Purpose.STUDY, Purpose.BEDROOM, Purpose.BATHROOM);
    private static final List<Purpose> FLAT = List.of(
            Purpose.PARLOUR,
            Purpose.KITCHEN,
            Purpose.BEDROOM,
            Purpose.DINING,
            Purpose.STUDY,
            Purpose.BEDROOM,
            Purpose.BATHROOM);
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
        Edge front = door == null
                ? Collections.max(edges, Comparator.comparingDouble(Edge::length))
                : edges.get(door.wall());
        axes = Axes.of(front);
        outline = new Outline(building.footprint(), axes);
        int middle = door == null ? (int) front.length() / 2 : door.centreTexels();
        aisle = new Rect(middle - HALF_AISLE, 0, middle + HALF_AISLE, outline.depthAt(middle));
        counter = tenancy.shop() == null ? null : placeCounter();
        int count =
                Math.min(building.storeys(), Math.max(1, building.elevation().eavePx() / tenancy.storeyPx()));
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

    /** Where a building has several shops, each has the whole floor while it is visited. */
    public static List<Interior> behindEachDoor(Building building, Dice dice) {
        return doors(building).stream()
                .map(door -> new Interior(building, door, dice))
                .toList();
    }

    public @Nullable Door door() {
        return door;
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
        Dice here = dice.on(storey);
        List<Rect> areas = Divider.rooms(outline);
        List<FloorPlan.Room> rooms = IntStream.range(0, areas.size())
                .mapToObj(i -> new FloorPlan.Room(
                        areas.get(i), purpose(storey, i, areas), here.on(i).pick(Furnisher.ACCENTS)))
                .toList();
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
        for (int i = 0; i < rooms.size(); i++) {
            pieces.addAll(new Furnisher(outline, rooms.get(i), clear, partitions, here.on(i)).furnish());
        }
        if (till != null) {
            pieces.add(till);
        }
        return new FloorPlan(
                rooms, partitions, pieces, here.on("walls").pick(WALLPAPERS), till == null ? null : served(till));
    }

    private FloorPlan.Counter served(Piece till) {
        Rect area = till.area();
        int behind = till.kind().depth() > 20 ? 11 : -5;
        return new FloorPlan.Counter(
                axes.spot(aisle.middleU(), area.middleV()),
                axes.spot(till.back() == Piece.Side.LEFT ? area.u0() + behind : area.u1() - behind, area.middleV()));
    }

    private Purpose purpose(int storey, int index, List<Rect> areas) {
        Rect area = areas.get(index);
        ShopKind shop = shop().map(Shop::kind).orElse(null);
        boolean last = index == areas.size() - 1 && index > 0;
        if (storey == 0 && shop != null) {
            Purpose behind = shop == ShopKind.RESTAURANT || shop == ShopKind.CAFE ? Purpose.KITCHEN : Purpose.STORE;
            return last && index > 1 ? behind : Purpose.valueOf(shop.name());
        }
        if (tenancy.hall()) {
            return Purpose.HALL;
        }
        if (areas.size() > 6 || outline.bounds().width() > HOUSE_WIDTH) {
            if (storey == 0 && area.overlaps(new Rect(aisle.u0(), 0, aisle.u1(), 100))) {
                return Purpose.LOBBY;
            }
            return areas.size() > 24 && dice.on("offices").chance(0.6)
                    ? dice.on(index)
                            .pick(List.of(Purpose.OFFICE, Purpose.OFFICE, Purpose.STUDY, Purpose.LOBBY, Purpose.DINING))
                    : FLAT.get((index + storey) % FLAT.size());
        }
        if (storey > 0) {
            return last && index > 1 ? Purpose.BATHROOM : UPSTAIRS.get(index % UPSTAIRS.size());
        }
        return index == 0
                ? Purpose.PARLOUR
                : last ? Purpose.KITCHEN : index == 1 ? Purpose.DINING : FLAT.get((index + 2) % FLAT.size());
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
