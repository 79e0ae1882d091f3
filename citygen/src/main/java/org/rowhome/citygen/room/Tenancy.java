package org.rowhome.citygen.room;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.Building;
import org.rowhome.ingest.feature.ShopKind;

/** What a building's outside says about its inside. */
record Tenancy(@Nullable ShopKind shop, int sillPx, int storeyPx, boolean hall) {
    private static final int MIN_STOREY_PX = 50;

    static Tenancy of(Building building) {
        int storeyPx = building.heightPx() / building.storeys();
        return new Tenancy(
                null, 9, Math.max(MIN_STOREY_PX, Math.min(60, storeyPx)), building.storeys() == 1 && storeyPx > 120);
    }
}
