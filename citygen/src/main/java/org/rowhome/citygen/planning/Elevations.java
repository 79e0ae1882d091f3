package org.rowhome.citygen.planning;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.RoofShape;

/** Shares a building's height among its stoop, storeys, cornice and roof. */
record Elevations(BuildingFacts facts, BuildingType type, Dice run) {
    private static final int MIN_HEIGHT_PX = 50;
    private static final int MIN_STOREY_PX = 46;
    private static final int SHOP_STOREY_PX = 70;
    private static final int PARAPET_PX = 16;
    private static final int EAVES_PX = 6;
    private static final int MANSARD_PX = 56;
    private static final int MAX_SPAN_TEXELS = 100;

    /** {@code metres} is null where nothing tells the height; {@code spanTexels} is from the eave to the ridge. */
    Elevation fit(@Nullable Double metres, RoofShape shape, double spanTexels, int wantedFloorPx, boolean shop) {
        int base = Grid.heightPx(facts.baseMetres());
        int usual = type.sizes().storeyPx();
        int top = shape == RoofShape.FLAT ? PARAPET_PX : EAVES_PX;
        int rise = rise(shape, spanTexels);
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

    private int rise(RoofShape shape, double spanTexels) {
        Double metres = facts.roof().heightMetres();
        Double levels = facts.roof().levels();
        if (shape == RoofShape.FLAT) {
            return 0;
        }
        if (metres != null && metres > 0) {
            return Math.max(2, Grid.heightPx(metres));
        }
        if (levels != null && levels >= 1) {
            return (int) (levels * MANSARD_PX);
        }
        double span = Math.min(spanTexels, MAX_SPAN_TEXELS);
        return (int) Math.max(
                4,
                switch (shape) {
                    case MANSARD -> MANSARD_PX;
                    case SKILLION -> span * 0.45;
                    case DOME -> spanTexels * 1.2;
                    case ONION, CONE -> spanTexels * 2;
                    case GAMBREL, ROUND, PYRAMIDAL -> span;
                    default -> span * (facts.use() == MapBuilding.Use.WORSHIP ? 1.1 : 0.68);
                });
    }
}
