package org.rowhome.citygen.planning;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapBuilding.Use;
import org.rowhome.ingest.feature.ShopKind;

/**
 * What the map says of a building.
 *
 * @param baseMetres the height of its underside
 * @param northDegrees where true north is, clockwise from the grid's north
 * @param whole the building that this is a piece of, if it is one
 */
record BuildingFacts(
        @Nullable String osmId,
        boolean part,
        Use use,
        @Nullable Double heightMetres,
        @Nullable Double levels,
        double baseMetres,
        MapBuilding.Roof roof,
        double northDegrees,
        MapBuilding.Finish walls,
        Label label,
        @Nullable Whole whole) {
    static final double METRES_PER_LEVEL = 3.4;
    private static final double CANOPY_METRES = 4.8;
    private static final double CANOPY_THICKNESS_METRES = 0.5;
    private static final double HEADROOM_METRES = 2.2;

    /** What it is called, and what it sells. */
    record Label(
            @Nullable String name,
            @Nullable Address address,
            @Nullable ShopKind shop) {
        static final Label NONE = new Label(null, null, null);
    }

    /** Pieces of one building get one type from its measures. Those of a {@code row} are houses, and only match. */
    record Whole(long id, double squareMetres, @Nullable Double heightMetres, boolean row) {}

    static BuildingFacts of(MapBuilding building, double northDegrees) {
        MapBuilding.Massing massing = building.massing();
        Double height = massing.heightMetres();
        double base = Objects.requireNonNullElse(
                massing.minHeightMetres(), Objects.requireNonNullElse(massing.minLevel(), 0.0) * METRES_PER_LEVEL);
        if (building.use() == Use.CANOPY) {
            height = Math.max(
                    HEADROOM_METRES + 1, Objects.requireNonNullElse(height, Math.max(base + 1, CANOPY_METRES)));
            base = base >= HEADROOM_METRES && base < height ? base : height - CANOPY_THICKNESS_METRES;
        }
        boolean raised = base >= HEADROOM_METRES && (height == null || base < height);
        return new BuildingFacts(
                building.id().toString(),
                building.part(),
                building.use(),
                height,
                massing.levels(),
                raised ? base : 0,
                building.roof(),
                northDegrees,
                building.walls(),
                new Label(building.name(), building.address(), building.shop()),
                null);
    }

    static BuildingFacts infill(Use use, double levels) {
        var plain = new MapBuilding.Finish(null, null);
        return new BuildingFacts(
                null,
                false,
                use,
                null,
                levels,
                0,
                new MapBuilding.Roof(null, null, null, null, false, plain),
                0,
                plain,
                Label.NONE,
                null);
    }

    /** From its height or its levels, or null if the map gives neither. */
    @Nullable
    Double roughMetres() {
        if (heightMetres != null) {
            return heightMetres;
        }
        return levels == null ? null : levels * METRES_PER_LEVEL + 1;
    }

    BuildingFacts pieceOf(Whole other, Label otherLabel) {
        return new BuildingFacts(
                osmId, part, use, heightMetres, levels, baseMetres, roof, northDegrees, walls, otherLabel, other);
    }

    BuildingFacts known(@Nullable String otherId) {
        return new BuildingFacts(
                otherId, part, use, heightMetres, levels, baseMetres, roof, northDegrees, walls, label, whole);
    }

    BuildingFacts between(double base, @Nullable Double height) {
        return new BuildingFacts(osmId, part, use, height, levels, base, roof, northDegrees, walls, label, whole);
    }

    /** A part, with whatever it does not say itself taken from its building's outline. */
    BuildingFacts inheriting(BuildingFacts outline) {
        boolean measured = roughMetres() != null;
        boolean finished = walls.material() != null || walls.colour() != null;
        return new BuildingFacts(
                osmId,
                part,
                use == Use.UNKNOWN ? outline.use : use,
                measured ? heightMetres : outline.heightMetres,
                measured ? levels : outline.levels,
                baseMetres,
                roof,
                northDegrees,
                finished ? walls : outline.walls,
                label.equals(Label.NONE) ? outline.label : label,
                outline.whole);
    }
}
