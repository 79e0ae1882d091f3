package org.rowhome.citygen.model.building;

import java.util.BitSet;
import org.rowhome.citygen.art.stamp.DoorStamp;
import org.rowhome.citygen.art.stamp.GlassBay;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.style.BuildingType;

/**
 * A building's walls in the fewest faces and textures, for exports: each is flat, with its windows in a few grids.
 * Sizes are rounded, so that many buildings share each stamp. It is meshed at full density.
 */
public final class Shell {
    private static final int ROUNDING = 4;
    private static final GlassBay SHOP_WINDOW = new GlassBay(BuildingType.Window.CURTAIN_WALL, 32, 48, -2);

    private final Frame frame;
    private final WallPlan wall;

    private Shell(Frame frame, WallPlan wall) {
        this.frame = frame;
        this.wall = wall;
    }

    public static void build(MeshBuilder mesh, Building building, Finishes finishes) {
        for (WallPlan wall : WallPlan.all(building, finishes)) {
            new Shell(Frame.of(mesh, wall.edge(), Grid.CURB_PX), wall).build();
        }
    }

    private void build() {
        int eave = wall.elevation().eavePx();
        frame.wall(wall.skin(), 0, frame.length(), wall.elevation().basePx(), eave);
        if (wall.frieze().heightPx() > 0) {
            frame.wall(wall.finishes().cornice().onLayer(Relief.FITTINGS), 0, frame.length(), wall.crownPx(), eave);
        }
        if (wall.length() <= 12) {
            return;
        }
        Door door = wall.houseDoor();
        if (door != null) {
            frame.stamp(
                    trimmed().with(DoorStamp.PLAIN).onLayer(Relief.FITTINGS),
                    door.centreTexels(),
                    wall.elevation().floorPx());
        }
        for (Shop shop : wall.shops()) {
            int top = Math.min(eave, wall.fasciaPx());
            Relief.tiled(
                    frame,
                    Skin.of(wall.finishes().paintRamp()).with(SHOP_WINDOW).onLayer(Relief.DRESSING),
                    shop.fromTexels(),
                    shop.toTexels(),
                    0,
                    top);
        }
        windows(new Fenestration(wall));
    }

    private void windows(Fenestration openings) {
        int storeys = wall.storeys();
        Fenestration.Row first = openings.row(0);
        Fenestration.Row last = first;
        for (int storey = 1; storey < storeys; storey++) {
            Fenestration.Row row = openings.row(storey);
            boolean even = Math.abs(row.sillPx() - last.sillPx() - wall.storeyPx(storey)) <= 3 * ROUNDING;
            if (!even || !row.bays().equals(first.bays())) {
                rows(first, last);
                first = row;
            }
            last = row;
        }
        rows(first, last);
    }

    /** Hung from the last row, whose windows are the smallest, so that none reaches into the cornice. */
    private void rows(Fenestration.Row first, Fenestration.Row last) {
        Bays bays = wall.bays();
        int stepU = rounded(bays.width());
        int stepH = rounded(wall.storeyPx(last.storey()));
        BitSet open = first.bays();
        for (int from = open.nextSetBit(0); from >= 0; from = open.nextSetBit(open.nextClearBit(from))) {
            int to = open.nextClearBit(from);
            if (wall.glazing().fillsBay()) {
                Relief.tiled(
                        frame,
                        wall.skin()
                                .with(new GlassBay(wall.glazing(), stepU, stepH, 0))
                                .onLayer(Relief.OPENINGS),
                        bays.start() + from * bays.width(),
                        bays.start() + to * bays.width(),
                        wall.elevation().floorOf(first.storey()),
                        Math.min(wall.elevation().eavePx(), wall.elevation().floorOf(last.storey()) + stepH));
                continue;
            }
            int across = bays.centre(to - 1) - bays.centre(from);
            int columns = across / stepU + 1;
            int rows = (last.sillPx() - first.sillPx() + stepH / 4) / stepH + 1;
            WindowStamp window = last.window();
            frame.stamps(
                    trimmed()
                            .with(new WindowStamp(
                                    window.kind(),
                                    window.head(),
                                    rounded(window.width()) + 1,
                                    rounded(window.height())))
                            .onLayer(Relief.OPENINGS),
                    bays.centre(from) + across % stepU / 2,
                    last.sillPx() - (rows - 1) * stepH - WindowStamp.BELOW_PX,
                    columns,
                    rows,
                    stepU,
                    stepH);
        }
    }

    /** With the trim in the wall's place, so that a stamp is not painted again for each wall's colour. */
    private Skin trimmed() {
        return wall.skin().slot(0, wall.finishes().trimRamp());
    }

    private static int rounded(int size) {
        return Math.max(ROUNDING, size / ROUNDING * ROUNDING);
    }
}
