package org.rowhome.citygen.model.building;

import java.util.List;
import java.util.Objects;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.stamp.Dressing;
import org.rowhome.citygen.art.stamp.Fitting;
import org.rowhome.citygen.art.stamp.GlassBay;
import org.rowhome.citygen.art.stamp.Spandrelled;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;

/** One wall's windows. A house's are placed one by one, each with a life of its own; a tower's as a few grids. */
record Windows(Frame frame, Fenestration openings, WallPlan wall) {
    private static final int MOST_PLACED_SINGLY = 48;
    private static final List<Dressing> DRESSINGS = List.of(
            Dressing.BARE,
            Dressing.BARE,
            Dressing.BARE,
            Dressing.BLIND,
            Dressing.BLIND,
            Dressing.LOW_BLIND,
            Dressing.CURTAINS,
            Dressing.CURTAINS,
            Dressing.NETS,
            Dressing.PLANT,
            Dressing.OPEN);
    private static final List<Ramp> BLOOMS = List.of(Ramp.RED, Ramp.BLOSSOM, Ramp.YELLOW, Ramp.BLOSSOM, Ramp.WHITE);
    private static final List<Ramp> CARS =
            List.of(Ramp.RED, Ramp.BLUE, Ramp.WHITE, Ramp.SILVER, Ramp.TEAL, Ramp.YELLOW);

    void build() {
        int storeys = wall.storeys();
        boolean louvred = wall.isDressed()
                && storeys >= 9
                && wall.frieze().heightPx() == 0
                && wall.glazing() != BuildingType.Window.OPEN_DECK;
        int glazed = louvred ? storeys - 1 : storeys;
        Fenestration.Row first = openings.row(0);
        for (int storey = 1; storey <= glazed; storey++) {
            Fenestration.Row row = storey < glazed ? openings.row(storey) : null;
            if (row == null || !continues(first, row)) {
                rows(first, storey - first.storey());
                first = Objects.requireNonNullElse(row, first);
            }
        }
        if (louvred && wall.length() > 20 && frame.mesh().level() < 4) {
            Skin louvres = Skin.of(Ramp.SLATE)
                    .toned(-1)
                    .with(new Courses(32, 4, 0, 100, false))
                    .onLayer(Relief.OPENINGS);
            int floor =
                    Math.max(wall.elevation().floorOf(glazed), wall.elevation().basePx()) + 12;
            frame.wall(louvres, 4, frame.length() - 4, floor, Math.max(floor, wall.crownPx() - 12));
        }
    }

    private boolean continues(Fenestration.Row first, Fenestration.Row row) {
        int level = frame.mesh().level();
        boolean alike = level < 2
                ? row.window().equals(first.window())
                : row.window().height() >= first.window().height() - 4;
        return first.storey() > 0
                && alike
                && row.bays().equals(first.bays())
                && wall.elevation().floorOf(row.storey()) != wall.stoneBasePx()
                && !(wall.glazing() == BuildingType.Window.CURTAIN_WALL
                        && row.storey() - first.storey() >= (level < 2 ? 2 : 4));
    }

    private void rows(Fenestration.Row row, int count) {
        for (int from = row.bays().nextSetBit(0); from >= 0; ) {
            int to = row.bays().nextClearBit(from);
            if (wall.glazing().fillsBay()) {
                cells(row.storey(), count, from, to);
            } else {
                punched(row, count, from, to);
            }
            from = row.bays().nextSetBit(to);
        }
    }

    private Skin skinAt(int h) {
        Skin skin = h < wall.stoneBasePx() ? wall.skin().slot(0, wall.finishes().trimRamp()) : wall.skin();
        return skin.onLayer(Relief.OPENINGS);
    }

    private void punched(Fenestration.Row row, int count, int from, int to) {
        int level = frame.mesh().level();
        Bays bays = wall.bays();
        int step = wall.storeyPx(row.storey());
        Skin skin = skinAt(row.sillPx()).slot(2, wall.finishes().shutterRamp());
        int foot = row.sillPx() - WindowStamp.BELOW_PX;
        boolean panelled = wall.isDressed()
                && wall.has(Feature.PIERS)
                && row.storey() > 0
                && wall.elevation().floorOf(row.storey()) >= wall.stoneBasePx()
                && step
                        >= row.window().height()
                                + WindowStamp.BELOW_PX
                                + WindowStamp.ABOVE_PX
                                + Spandrelled.PANEL_PX
                                + 1
                && level < 3;
        boolean singly = level < 2 && !panelled && bays.count() * wall.storeys() <= MOST_PLACED_SINGLY;
        if (!singly) {
            frame.stamps(
                    skin.with(panelled ? new Spandrelled(row.window()) : row.window()),
                    bays.centre(from),
                    panelled ? foot - Spandrelled.PANEL_PX : foot,
                    to - from,
                    count,
                    bays.width(),
                    step);
        }
        Skin dressed = skin.onLayer(Relief.DRESSING);
        for (int up = 0; up < count && (singly || level == 0); up++) {
            for (int bay = from; bay < to; bay++) {
                Dice dice = wall.dice().on(row.storey() + up).on(bay);
                if (singly || (row.storey() > 0 && dice.on("dressed").chance(0.28))) {
                    frame.stamp(
                            dressed.with(row.window().dressed(dressing(dice, singly))),
                            bays.centre(bay),
                            foot + up * step);
                    onSill(row, bays.centre(bay), row.sillPx() + up * step, dice);
                }
            }
        }
    }

    private Dressing dressing(Dice dice, boolean singly) {
        boolean home = singly && wall.finishes().type().sizes().windowTexels() < 18;
        return home
                ? dice.pick(DRESSINGS)
                : DRESSINGS.get(dice.between(singly ? 0 : 4, wall.glazing() == BuildingType.Window.SASH ? 7 : 5));
    }

    private void onSill(Fenestration.Row row, int u, int sill, Dice dice) {
        int half = Math.min(7, row.window().width() / 2);
        if (openings.isBehindOutcrop(u, sill)) {
            return;
        }
        if (row.storey() < 3
                && wall.facesStreet()
                && row.storey() <= wall.dice().on("boxes").below(3)
                && wall.has(Feature.WINDOW_BOXES)) {
            frame.ledge(
                    Skin.of(wall.dice().on("box").pick(List.of(Ramp.IRON, Ramp.WOOD, Ramp.WHITE)))
                            .toned(-1),
                    u - half,
                    u + half + 1,
                    sill - 4,
                    sill,
                    3);
            Skin flowers = wall.skin()
                    .slot(2, wall.dice().on("blooms").pick(BLOOMS).ordinal())
                    .with(Fitting.FLOWERS)
                    .onLayer(Relief.BANDS);
            frame.moved(0, 0, 3).stamp(flowers, u, sill - 2);
        } else if (row.storey() > 0
                && frame.mesh().level() == 0
                && dice.on("cooled").chance(0.16)
                && wall.has(Feature.AIR_CONDITIONERS)) {
            frame.ledge(Skin.of(Ramp.SILVER), u - 4, u + 5, sill + 1, sill + 7, 4);
            frame.moved(0, 0, 4).stamp(wall.skin().with(Fitting.AIR_CONDITIONER).onLayer(Relief.BANDS), u, sill + 1);
        }
    }

    /** A curtain wall mirrors a slanting band of bright sky. */
    private void cells(int storey, int count, int from, int to) {
        Bays bays = wall.bays();
        int step = wall.storeyPx(storey);
        int floor = wall.elevation().floorOf(storey);
        int top = Math.min(floor + count * step, wall.elevation().eavePx());
        boolean mirrors = wall.glazing() == BuildingType.Window.CURTAIN_WALL && storey > 1;
        BuildingType.Window kind = storey == 0 && wall.glazing() == BuildingType.Window.RIBBON
                ? BuildingType.Window.CURTAIN_WALL
                : wall.glazing();
        int start = from;
        for (int bay = from + 1; bay <= to; bay++) {
            int sky = mirrors ? sky(start, storey) : 0;
            if (bay == to || (mirrors && sky(bay, storey) != sky)) {
                Skin skin = skinAt(floor)
                        .with(new GlassBay(
                                kind,
                                bays.width(),
                                step,
                                storey == 0 && kind != BuildingType.Window.OPEN_DECK ? -2 : sky));
                Relief.tiled(
                        frame,
                        skin,
                        bays.start() + start * bays.width(),
                        bays.start() + bay * bays.width(),
                        floor,
                        top);
                start = bay;
            }
        }
        for (int up = 0;
                kind == BuildingType.Window.OPEN_DECK && frame.mesh().level() < 2 && bays.width() > 40 && up < count;
                up++) {
            for (int stall = 2 * from; stall < 2 * to; stall++) {
                Dice dice = wall.dice().on(storey + up).on(stall);
                if (dice.chance(0.45)) {
                    Skin car = wall.skin()
                            .slot(2, dice.on("paint").pick(CARS).ordinal())
                            .with(Fitting.PARKED_CAR)
                            .toned(-1)
                            .onLayer(Relief.DRESSING);
                    frame.stamp(
                            car,
                            bays.start() + (2 * stall + 1) * bays.width() / 4,
                            floor + up * step + GlassBay.PARAPET_PX);
                }
            }
        }
    }

    private int sky(int bay, int storey) {
        return Math.floorMod(bay - storey / 2 + wall.index() * 5, 13) < 4 ? 1 : 0;
    }
}
