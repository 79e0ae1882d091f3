package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.art.stamp.DoorStamp;
import org.rowhome.citygen.art.stamp.Dressing;
import org.rowhome.citygen.art.stamp.GhostSign;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Style;

/** Where one wall's windows are: on its bays and storeys, wherever nothing else has taken the place. */
public final class Fenestration {
    private static final int MIN_WINDOW_PX = 10;
    private static final int SHOP_RETURN_TEXELS = 48;

    /** The middle of a window's sill, in a wall of the footprint. Its height is above the sidewalk. */
    public record Sill(int wall, int centreTexels, int heightPx) {}

    /** A rectangle of the wall. */
    record Patch(int from, int to, int bottomPx, int topPx) {
        boolean overlaps(int u0, int u1, int h0, int h1) {
            return from < u1 && u0 < to && bottomPx < h1 && h0 < topPx;
        }
    }

    /** The windows of one storey, and the bays that have one. */
    record Row(int storey, WindowStamp window, int sillPx, BitSet bays) {}

    private final WallPlan wall;
    private final List<Outcrop> outcrops;
    private final List<Patch> taken = new ArrayList<>();
    private final @Nullable Patch mural;
    private final @Nullable GhostSign ghostSign;
    private final @Nullable Patch rose;
    private final @Nullable Shop shopReturn;
    private final int backDoorTexels;
    private final boolean shutters;

    Fenestration(WallPlan wall) {
        this.wall = wall;
        outcrops = Outcrops.on(wall);
        boolean blind = wall.facing() == Wall.PARTY
                && !wall.isDressed()
                && wall.storeys() < 6
                && wall.dice().on("blind").chance(0.35);
        for (Abutment abutment : wall.abutments()) {
            take(
                    abutment.fromTexels(),
                    abutment.toTexels(),
                    abutment.basePx(),
                    blind
                            ? Integer.MAX_VALUE
                            : abutment.topPx() + (wall.glazing().fillsBay() ? -8 : 2));
        }
        shopReturn = findShopReturn();
        shopfronts().forEach(shop -> take(shop.fromTexels(), shop.toTexels(), 0, wall.fasciaPx() + WallPlan.FASCIA_PX));
        Door door = wall.houseDoor();
        if (door != null) {
            DoorStamp stamp = wall.doorStamp();
            take(
                    door.centreTexels() - stamp.widthTexels() / 2,
                    door.centreTexels() + stamp.widthTexels() / 2,
                    0,
                    wall.elevation().floorPx() + stamp.heightPx() - 4);
        }
        rose = door == null ? null : placeRose(door);
        backDoorTexels = placeBackDoor();
        boolean bayed = false;
        for (Outcrop outcrop : outcrops) {
            if (outcrop.kind() == Outcrop.Kind.BAY_WINDOW) {
                take(outcrop.fromTexels(), outcrop.toTexels(), outcrop.bottomPx(), outcrop.topPx() - 4);
                bayed = true;
            }
        }
        mural = placeMural();
        ghostSign = mural == null ? placeGhostSign() : null;
        shutters = (wall.isDressed() || wall.glazing() == BuildingType.Window.CASEMENT)
                && !bayed
                && wall.has(Feature.SHUTTERS)
                && wall.bays().width() >= 2 * windowTexels();
    }

    /** A window over the street door's storey that someone can lean out of, with nothing built in front of it. */
    public static Optional<Sill> leaningSill(Building building, Style style, Dice dice) {
        Door door = building.door();
        if (door == null || building.storeys() < 2) {
            return Optional.empty();
        }
        WallPlan wall = WallPlan.all(building, Finishes.pick(building, style, dice)).stream()
                .filter(each -> each.index() == door.wall())
                .findFirst()
                .orElseThrow();
        if (wall.glazing().fillsBay() || wall.glazing() == BuildingType.Window.STAINED) {
            return Optional.empty();
        }
        Fenestration windows = new Fenestration(wall);
        Row row = windows.row(1);
        return row.bays().stream()
                .map(wall.bays()::centre)
                .filter(u -> !windows.isBehindOutcrop(u, row.sillPx()))
                .mapToObj(u -> new Sill(door.wall(), u, row.sillPx()))
                .findFirst();
    }

    WallPlan wall() {
        return wall;
    }

    List<Outcrop> outcrops() {
        return outcrops;
    }

    @Nullable
    Patch mural() {
        return mural;
    }

    @Nullable
    Patch rose() {
        return rose;
    }

    /** The part of a corner store's front that turns the corner onto this wall. It has no door. */
    @Nullable
    Shop shopReturn() {
        return shopReturn;
    }

    /** The middle of the door to the yard, or 0 if there is none. */
    int backDoorTexels() {
        return backDoorTexels;
    }

    @Nullable
    GhostSign ghostSign() {
        return ghostSign;
    }

    boolean isPainted() {
        return mural != null || ghostSign != null;
    }

    List<Shop> shopfronts() {
        return shopReturn == null ? wall.shops() : List.of(shopReturn);
    }

    boolean isFree(int u0, int u1, int h0, int h1) {
        for (Patch patch : taken) {
            if (patch.overlaps(u0, u1, h0, h1)) {
                return false;
            }
        }
        return h0 >= wall.elevation().basePx();
    }

    boolean isBehindOutcrop(int u, int h) {
        for (Outcrop outcrop : outcrops) {
            if (u > outcrop.fromTexels()
                    && u < outcrop.toTexels()
                    && h > outcrop.bottomPx() - 20
                    && h < outcrop.topPx()) {
                return true;
            }
        }
        return false;
    }

    int windowTexels() {
        int wanted = wall.finishes().type().sizes().windowTexels();
        return Math.min(
                        wanted,
                        wall.bays().count() == 1
                                ? wall.length() - 9
                                : wall.bays().width() - 7)
                | 1;
    }

    /** A tall building stands on an arcade, with openings as large as its bays allow. */
    private boolean isArcade(int storey) {
        return storey == 0
                && wall.stoneBasePx() > 0
                && wall.storeys() >= 7
                && wall.frieze().heightPx() > 0
                && wall.bays().width() >= 28
                && wall.storeyPx(0) >= 60;
    }

    Row row(int storey) {
        BuildingType.Sizes sizes = wall.finishes().type().sizes();
        int storeys = wall.storeys();
        int room = wall.storeyPx(storey);
        int floor = wall.elevation().floorOf(storey);
        boolean top = storey == storeys - 1;
        boolean attic = top && storeys >= 3 && storeys <= 5 && !wall.has(Feature.ALL_ROUND);
        double scale = Math.min(1.2, (room + sizes.storeyPx()) / 2.0 / sizes.storeyPx())
                * (attic ? 0.85 : 1)
                * (wall.isDressed() ? 1 : 0.9);
        int height = Math.min(
                (int) (sizes.windowPx() * scale) + 2, room - (wall.has(Feature.PIERS) && storeys > 2 ? 25 : 18));
        boolean arcade = isArcade(storey);
        height = arcade ? Math.min(64, room - 18) : height;
        int sill = floor + Math.max(8, Math.min((room - height) * 2 / 5, height * 2 / 3 + 12));
        height = Math.min(height, wall.crownPx() - WindowStamp.ABOVE_PX - sill);
        // Few sizes, so that few tiles are drawn.
        height -= Math.floorMod(height, height < 20 ? 2 : 4);
        var window = arcade
                ? new WindowStamp(
                        BuildingType.Window.INDUSTRIAL,
                        BuildingType.Head.ARCH,
                        Math.min(31, wall.bays().width() - 9) | 1,
                        height)
                : new WindowStamp(
                        wall.glazing(), head(top && storeys >= 7), windowTexels(), height, shutters, Dressing.BARE);
        BitSet open = new BitSet();
        boolean cell = wall.glazing().fillsBay();
        int half = cell ? wall.bays().width() / 2 : window.widthTexels() / 2 - 1;
        boolean fits = cell ? wall.length() > 12 : height >= MIN_WINDOW_PX && windowTexels() >= 7;
        for (int bay = 0; fits && bay < wall.bays().count(); bay++) {
            int u = wall.bays().centre(bay);
            open.set(bay, isFree(u - half, u + half, cell ? floor + 8 : sill - 2, sill + height + 2));
        }
        return new Row(storey, window, sill, open);
    }

    /** A tall masonry building ends in an arcade. */
    private BuildingType.Head head(boolean crowning) {
        BuildingType.Head head = wall.finishes().head();
        if (!wall.isDressed()) {
            return head == BuildingType.Head.SURROUND
                            || wall.storeys() > 5
                            || wall.finishes().run().on("back heads").chance(0.6)
                    ? BuildingType.Head.LINTEL
                    : BuildingType.Head.NONE;
        }
        return crowning && wall.frieze().heightPx() > 0 ? BuildingType.Head.ARCH : head;
    }

    private Patch take(int from, int to, int bottomPx, int topPx) {
        Patch patch = new Patch(from, to, bottomPx, topPx);
        taken.add(patch);
        return patch;
    }

    private @Nullable Shop findShopReturn() {
        if (wall.facing() != Wall.SIDE || !wall.shops().isEmpty() || wall.length() < SHOP_RETURN_TEXELS + 12) {
            return null;
        }
        for (Shop shop : wall.building().shops()) {
            Edge front = wall.building().footprint().edges().get(shop.wall());
            boolean after = front.to().equals(wall.edge().from()) && shop.toTexels() >= (int) front.length();
            boolean before = front.from().equals(wall.edge().to()) && shop.fromTexels() == 0;
            int from = after ? 0 : wall.length() - SHOP_RETURN_TEXELS;
            if ((after || before) && isFree(from, from + SHOP_RETURN_TEXELS, 0, 1)) {
                return new Shop(shop.kind(), shop.name(), shop.wall(), from, from + SHOP_RETURN_TEXELS);
            }
        }
        return null;
    }

    private @Nullable Patch placeRose(Door door) {
        int bottom = wall.elevation().floorPx() + wall.doorStamp().heightPx() + 14;
        int radius = Math.min(24, (wall.crownPx() - bottom - 6) / 2);
        if (wall.glazing() != BuildingType.Window.STAINED || radius < 10) {
            return null;
        }
        return take(door.centreTexels() - radius, door.centreTexels() + radius, bottom, bottom + 2 * radius);
    }

    private int placeBackDoor() {
        int u = wall.bays().centre(wall.dice().on("back door").below(wall.bays().count()));
        boolean wanted = wall.isLongestRear()
                && wall.length() >= 36
                && wall.elevation().eavePx() >= 48
                && isFree(u - 12, u + 12, 0, 40);
        if (wanted) {
            take(u - 11, u + 11, 0, DoorStamp.PLAIN.heightPx());
        }
        return wanted ? u : 0;
    }

    /** High up, where it was read over the roofs. */
    private @Nullable GhostSign placeGhostSign() {
        List<String> words = wall.finishes().style().signs().advertisements();
        if (wall.isDressed()
                || wall.isRear()
                || words.isEmpty()
                || !outcrops.isEmpty()
                || !wall.has(Feature.GHOST_SIGN)
                || wall.dice().on("painted out").chance(0.55)) {
            return null;
        }
        GhostSign sign = new GhostSign(wall.dice().on("advertisement").pick(words));
        int from = (wall.length() - sign.widthTexels()) / 2;
        int bottom = wall.crownPx() - GhostSign.HEIGHT - 8;
        if (from < 6
                || bottom < Math.max(100, wall.elevation().basePx())
                || wall.coveredPx(from, wall.length() - from) > bottom
                || !PixelFont.canDraw(sign.word())) {
            return null;
        }
        take(from, wall.length() - from, bottom, wall.crownPx());
        return sign;
    }

    /** Above the neighbours, on a party wall or on the blank flank that a missing neighbour leaves. */
    private @Nullable Patch placeMural() {
        boolean flank = wall.facing() == Wall.BACK
                && !wall.isRear()
                && wall.length() >= 130
                && wall.dice().on("flank").chance(0.25);
        if (!(flank || wall.facing() == Wall.PARTY)
                || !outcrops.isEmpty()
                || !wall.has(Feature.MURAL)
                || wall.glazing().fillsBay()) {
            return null;
        }
        int across = Math.min(wall.length() - 20, 192) / 32 * 32;
        int centre = wall.length() / 2;
        int bottom = Math.max(wall.elevation().basePx(), wall.coveredPx(centre - across / 2, centre + across / 2)) + 14;
        int up = Math.min(wall.crownPx() - 8 - bottom, 160) / 32 * 32;
        return across < 64 || up < 64 ? null : take(centre - across / 2, centre + across / 2, bottom, bottom + up);
    }
}
