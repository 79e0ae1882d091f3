package org.rowhome.citygen.room;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;

/** What a building's outside says about what is behind one of its doors. */
record Tenancy(@Nullable Shop shop, int sillPx, int storeyPx, boolean hall) {
    private static final int MIN_STOREY_PX = 52;
    private static final int MAX_STOREY_PX = 72;
    private static final int HALL_PX = 120;

    static Tenancy of(Building building, @Nullable Door door) {
        Elevation heights = building.elevation();
        Shop shop = building.shops().stream()
                .filter(front -> door != null && front.covers(door.wall(), door.centreTexels()))
                .findFirst()
                .orElse(null);
        return new Tenancy(
                shop,
                heights.floorPx(),
                Math.clamp(heights.storeyPx(), MIN_STOREY_PX, MAX_STOREY_PX),
                heights.storeys() == 1 && heights.eavePx() > HALL_PX);
    }
}
