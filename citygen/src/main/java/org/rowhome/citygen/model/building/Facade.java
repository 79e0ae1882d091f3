package org.rowhome.citygen.model.building;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.stamp.Bracket;
import org.rowhome.citygen.art.stamp.Dressing;
import org.rowhome.citygen.art.stamp.PanelDoor;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** One wall, with its windows, door and cornice. */
record Facade(Frame frame, Building building, Finishes finishes) {
    private static final int STEP_PX = 3;
    private static final int BASE_PX = 3 * STEP_PX;
    private static final int SILL_PX = 10;
    private static final int WINDOW_MARGIN_TEXELS = 16;

    void build(Wall wall, @Nullable Door door) {
        frame.wall(finishes.wall(), 0, frame.length(), 0, building.elevation().eavePx());
        if (wall == Wall.PARTY || frame.length() < finishes.type().sizes().windowTexels() + WINDOW_MARGIN_TEXELS) {
            return;
        }
        windows(wall, door);
        if (wall != Wall.BACK) {
            frame.wall(finishes.trim().toned(-1).onLayer(1), 0, frame.length(), 0, BASE_PX);
            cornice();
        }
        if (door != null) {
            frame.stamp(finishes.wall().with(new PanelDoor()).onLayer(2), door.centreTexels(), BASE_PX);
            for (int step = 0; step < 3 && frame.mesh().level() < 2; step++) {
                frame.ledge(
                        Skin.of(Ramp.WHITE).toned(-1),
                        door.centreTexels() - 11,
                        door.centreTexels() + 11,
                        step * STEP_PX,
                        (step + 1) * STEP_PX,
                        16 - step * 4);
            }
        }
    }

    private void windows(Wall wall, @Nullable Door door) {
        BuildingType type = finishes.type();
        Bays bays = Bays.fit(
                (int) frame.length(),
                wall == Wall.FRONT ? type.sizes().bayTexels() : type.sizes().bayTexels() * 3 / 2);
        int storeyPx =
                Math.max(type.sizes().storeyPx(), (building.elevation().eavePx() - BASE_PX - 24) / building.storeys());
        boolean shutters = wall != Wall.BACK
                && bays.width() > 2 * type.sizes().windowTexels()
                && finishes.dice().on("shutters").chance(0.45);
        Skin window = finishes.wall()
                .with(new WindowStamp(
                        finishes.glazing(),
                        finishes.head(),
                        type.sizes().windowTexels(),
                        Math.min(building.heightPx() - 30, type.sizes().storeyPx() / 2 + 2),
                        shutters,
                        Dressing.BARE))
                .onLayer(2);
        frame.stamps(
                window,
                bays.centre(0),
                BASE_PX + SILL_PX + storeyPx,
                bays.count(),
                building.storeys() - 1,
                bays.width(),
                storeyPx);
        for (int bay = 0; bay < bays.count(); bay++) {
            if (door == null || door.centreTexels() != bays.centre(bay)) {
                frame.stamp(window, bays.centre(bay), BASE_PX + SILL_PX);
            }
        }
    }

    private void cornice() {
        int top = building.elevation().eavePx() - 2;
        frame.ledge(finishes.trim(), 0, frame.length(), top - 3, top, 5);
        frame.wall(finishes.trim().toned(-1).onLayer(1), 0, frame.length(), top - 16, top - 3);
        Bays brackets = Bays.fit((int) frame.length(), 10);
        frame.stamps(
                finishes.trim().with(new Bracket(10)).onLayer(2),
                brackets.centre(0),
                top - 15,
                brackets.count(),
                1,
                brackets.width(),
                1);
    }
}
