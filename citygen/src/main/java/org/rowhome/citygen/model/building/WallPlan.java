package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.stamp.DoorStamp;
import org.rowhome.citygen.art.stamp.Frieze;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;

/** The measurements of one wall, which everything on it shares. Heights are above the sidewalk. */
final class WallPlan {
    /** The moulding over a frieze. */
    static final int CROWN_PX = 3;
    /** A shop's name board. */
    static final int FASCIA_PX = 14;

    /** How much of each wall a diagonal door cuts from the ground storey. */
    static final int NOTCH_TEXELS = 14;

    private static final int LONGEST_RETURN_TEXELS = 44;

    private final Building building;
    private final Finishes finishes;
    private final List<Edge> edges;
    private final Stretch stretch;
    private final int length;
    private final List<Abutment> abutments;
    private final List<Shop> shops;
    private final BuildingType.Window glazing;
    private final boolean dressed;
    private final Bays bays;
    private final Frieze frieze;
    private final Dice dice;

    private WallPlan(Building building, Finishes finishes, List<Edge> edges, Stretch stretch) {
        this.building = building;
        this.finishes = finishes;
        this.edges = edges;
        this.stretch = stretch;
        length = (int) edge().length();
        abutments = stretch.abutments(building);
        shops = building.shops().isEmpty()
                ? List.of()
                : building.shops().stream()
                        .filter(shop -> shop.wall() == index())
                        .toList();
        dice = finishes.dice().on("wall").on(index() + 1000L * stretch.startTexels());
        glazing = finishes.glazing();
        dressed = facesStreet() || isReturn() || finishes.has(Feature.ALL_ROUND) || glazing.fillsBay();
        boolean regular = facing() == Wall.FRONT
                || finishes.has(Feature.ALL_ROUND)
                || glazing.fillsBay()
                || (facing() != Wall.PARTY && storeys() > (dressed ? 4 : 6));
        int eighths = regular ? 8 : facing() == Wall.PARTY ? 18 : length < 110 ? 9 : dressed ? 10 : 12;
        bays = Bays.fit(length, finishes.type().sizes().bayTexels() * eighths / 8);
        int room =
                elevation().eavePx() - elevation().basePx() - (building.shops().isEmpty() ? 0 : 22);
        boolean crowned = dressed
                && room >= 72
                && coveredPx(length / 2, length / 2 + 1) < elevation().eavePx() - 24;
        frieze = new Frieze(crowned ? finishes.corniceKind() : BuildingType.Cornice.NONE);
    }

    /** In order round the building. */
    static List<WallPlan> all(Building building, Finishes finishes) {
        List<Edge> edges = building.footprint().edges();
        List<WallPlan> all = new ArrayList<>();
        for (Stretch stretch : Stretch.all(building, edges)) {
            all.add(new WallPlan(building, finishes, edges, stretch));
        }
        return all;
    }

    Building building() {
        return building;
    }

    Elevation elevation() {
        return stretch.elevation();
    }

    int storeys() {
        return elevation().storeys();
    }

    boolean standsOnGround() {
        return elevation().basePx() == 0;
    }

    Finishes finishes() {
        return finishes;
    }

    /** Of the footprint's edge. */
    int index() {
        return stretch.wall();
    }

    /** How far along that edge it starts. */
    int startTexels() {
        return stretch.startTexels();
    }

    Edge edge() {
        return stretch.edge();
    }

    int length() {
        return length;
    }

    Bays bays() {
        return bays;
    }

    Frieze frieze() {
        return frieze;
    }

    List<Abutment> abutments() {
        return abutments;
    }

    List<Shop> shops() {
        return shops;
    }

    BuildingType.Window glazing() {
        return glazing;
    }

    Wall facing() {
        return stretch.facing();
    }

    Dice dice() {
        return dice;
    }

    boolean has(Feature feature) {
        return finishes.has(feature);
    }

    boolean facesStreet() {
        return facing().facesStreet();
    }

    /** A short step in a street wall. */
    private boolean isReturn() {
        return facing() == Wall.BACK
                && index() != Stretch.STEP
                && edges.get(index()).length() < LONGEST_RETURN_TEXELS
                && (neighbour(-1).facesStreet() || neighbour(1).facesStreet());
    }

    private Wall neighbour(int step) {
        return building.walls().get(Math.floorMod(index() + step, edges.size()));
    }

    /** Whether a corner store's door stands across the corner at this wall's right end. */
    boolean endsInNotch() {
        return !shops.isEmpty() && isNotched(index());
    }

    boolean startsInNotch() {
        return facing() == Wall.SIDE && startTexels() == 0 && isNotched(Math.floorMod(index() - 1, edges.size()));
    }

    /** A shop's door is at the right end of its front, so only a square corner on that side can take it. */
    private boolean isNotched(int front) {
        if (building.shops().size() != 1
                || building.shops().getFirst().wall() != front
                || !has(Feature.DIAGONAL_DOOR)) {
            return false;
        }
        int side = (front + 1) % edges.size();
        Edge in = edges.get(front);
        Edge out = edges.get(side);
        return building.shops().getFirst().toTexels() >= (int) in.length()
                && building.walls().get(side) == Wall.SIDE
                && in.to().equals(out.from())
                && out.length() >= 2 * LONGEST_RETURN_TEXELS
                && building.storeys() > 1
                && out.alongX() * in.outX() + out.alongZ() * in.outZ() < -0.995
                && building.abutments().stream().noneMatch(abutment -> abutment.wall() == side);
    }

    /** Whether the builder spent on it: stone heads, a cornice, a base. */
    boolean isDressed() {
        return dressed;
    }

    /** Whether it faces the yard, away from the street door. */
    boolean isRear() {
        return isRear(facing(), edge());
    }

    /** Whether it has the door to the yard: the longest that faces there or, with no street door, that is free. */
    boolean isLongestRear() {
        boolean doorless = building.door() == null;
        if (index() == Stretch.STEP || (doorless ? facing() == Wall.PARTY : !isRear())) {
            return false;
        }
        double own = edge().length();
        for (int other = 0; other < edges.size(); other++) {
            Wall facing = building.walls().get(other);
            double longer = edges.get(other).length() - own;
            if (other != index()
                    && (longer > 0 || (longer == 0 && other < index()))
                    && (doorless ? facing != Wall.PARTY : isRear(facing, edges.get(other)))) {
                return false;
            }
        }
        return true;
    }

    private boolean isRear(Wall facing, Edge edge) {
        Door door = building.door();
        return facing == Wall.BACK && door != null && edge.cosine(edges.get(door.wall())) < -0.9;
    }

    /** Its cladding, with the slots that stamps expect. */
    Skin skin() {
        return dressed ? finishes.wall() : finishes.facing(facing());
    }

    /** The street door, if it is in this wall and is no shop's. */
    @Nullable
    Door houseDoor() {
        Door door = building.door();
        return door != null && door.wall() == index() && building.shop().isEmpty() ? door : null;
    }

    DoorStamp doorStamp() {
        Door door = Objects.requireNonNull(houseDoor());
        int beside = Math.min(door.centreTexels(), length - door.centreTexels());
        for (Shop shop : shops) {
            beside = Math.min(
                    beside,
                    Math.min(
                            Math.abs(door.centreTexels() - shop.fromTexels()),
                            Math.abs(door.centreTexels() - shop.toTexels())));
        }
        int top = building.storeys() > 1 ? elevation().floorOf(1) + 4 : crownPx() + 4;
        return DoorStamp.fitting(
                finishes.entrance(), 2 * beside, top - elevation().floorPx());
    }

    int storeyPx(int storey) {
        return storey == 0 ? elevation().groundStoreyPx() : elevation().storeyPx();
    }

    /** The top of the cornice. */
    int corniceTopPx() {
        return elevation().eavePx() - (elevation().eavePx() == elevation().heightPx() ? 2 : 0);
    }

    /** The underside of the cornice, above which nothing else goes. */
    int crownPx() {
        return corniceTopPx() - CROWN_PX - frieze.heightPx();
    }

    /** The underside of a shop's name board. */
    int fasciaPx() {
        int ceiling = building.storeys() > 1 ? elevation().floorOf(1) : crownPx();
        return Math.max(42, Math.min(54, ceiling - FASCIA_PX - 2) / 4 * 4);
    }

    /** The top of the storeys that are faced in stone, or 0. */
    int stoneBasePx() {
        int storeys = building.storeys();
        return dressed && storeys >= 3 && has(Feature.STONE_BASE) ? elevation().floorOf(storeys >= 10 ? 2 : 1) : 0;
    }

    /** How high neighbours stand against a stretch. */
    int coveredPx(int fromTexels, int toTexels) {
        int top = 0;
        for (Abutment abutment : abutments) {
            if (abutment.fromTexels() < toTexels && fromTexels < abutment.toTexels()) {
                top = Math.max(top, abutment.topPx());
            }
        }
        return top;
    }
}
