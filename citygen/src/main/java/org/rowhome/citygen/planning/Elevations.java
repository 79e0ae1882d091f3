package org.rowhome.citygen.planning;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.style.BuildingType;

/** Shares a building's height among its stoop, storeys, cornice and roof. */
record Elevations(BuildingFacts facts, BuildingType type, Dice run) {
    private static final int MIN_HEIGHT_PX = 50;
    private static final int MIN_STOREY_PX = 46;
    private static final int SHOP_STOREY_PX = 70;
    private static final int PARAPET_PX = 16;
    private static final int EAVES_PX = 6;

    /** {@code metres} is null where nothing tells the height; {@code wantedRisePx} is 0 for a flat roof. */
    Elevation fit(@Nullable Double metres, int wantedRisePx, int wantedFloorPx, boolean shop) {
        int base = Grid.heightPx(facts.baseMetres());
        int usual = type.sizes().storeyPx();
        int top = wantedRisePx == 0 ? PARAPET_PX : EAVES_PX;
        int rise = wantedRisePx;
        Double levels = facts.levels();
        int height;
        if (facts.heightMetres() == null && (levels != null || metres == null)) {
            int count = levels == null ? run.on("storeys").pick(type.storeys()) : (int) Math.max(1, Math.round(levels));
            // A hall's one tall storey is not multiplied by levels that were counted as ordinary ones.
            int each = facts.part() || (levels != null && usual > 100 && count > 1)
                    ? Grid.heightPx(BuildingFacts.METRES_PER_LEVEL)
                    : usual;
            height = Math.max(base + MIN_HEIGHT_PX, type.sizes().floorPx() + count * each + top) + rise;
        } else {
            height = Math.max(base == 0 ? MIN_HEIGHT_PX : base + 4, Grid.heightPx(Objects.requireNonNull(metres)));
            int room = height - (base == 0 ? MIN_HEIGHT_PX - 2 : base);
            rise = Math.min(
                    rise, facts.roof().heightMetres() != null || facts.part() ? room : Math.min(room, height * 2 / 5));
        }
        int eave = height - rise;
        int floor = Math.min(wantedFloorPx, Math.max(0, eave - top - 54) / 3 * 3);
        int room = Math.max(MIN_STOREY_PX - 4, eave - floor - top);
        int storeys = Math.max(1, (int) (room / (double) usual + 0.3));
        if (levels != null && levels >= 1 && room / levels >= MIN_STOREY_PX + 2 && room / levels <= usual * 1.45) {
            storeys = (int) Math.round(levels);
        }
        int ground = Math.max(room / storeys + (storeys > 2 ? 4 : 0), shop ? SHOP_STOREY_PX : 0);
        while (storeys > 1 && (room - ground) / (storeys - 1) < MIN_STOREY_PX) {
            storeys--;
        }
        int storey = storeys == 1 ? room : (room - ground) / (storeys - 1);
        if (storeys > 5) {
            // Even, and for a tower a multiple of four, so that the rows keep their rhythm at lower densities.
            storey -= storey % (storeys > 10 ? 4 : 2);
            storeys = 1 + (room - ground) / storey;
        }
        return new Elevation(
                base,
                floor,
                Math.min(room - (storeys - 1) * storey, storeys == 1 ? room : ground + storey / 2),
                storey,
                storeys,
                eave,
                height);
    }
}
