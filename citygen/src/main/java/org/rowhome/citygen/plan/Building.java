package org.rowhome.citygen.plan;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.Address;

/**
 * One building on one footprint. The parts of a building, and the houses of a divided row, are each one of these.
 *
 * @param osmId such as {@code way/123}; null for infill
 * @param walls one for each of the footprint's edges, in their order
 * @param type the name of a building type in the style
 */
public record Building(
        long id,
        @Nullable String osmId,
        Shape footprint,
        List<Wall> walls,
        List<Abutment> abutments,
        @Nullable Door door,
        List<Shop> shops,
        Elevation elevation,
        Roof roof,
        Look look,
        String type,
        @Nullable String name,
        @Nullable Address address)
        implements Thing {
    private static final int PROJECTION_TEXELS = 44;
    private static final int ROOF_PROPS_PX = 110;

    /**
     * What the map and the neighbours decide of a building's looks.
     *
     * @param run the same for buildings that were built together, and so match
     * @param walls null where the map says nothing, and likewise {@code roof}
     * @param steeplePx how far a steeple rises above the roof, or 0
     */
    public record Look(
            long run, @Nullable Cladding walls, @Nullable Cladding roof, int steeplePx) {}

    public Building with(List<Abutment> others, @Nullable Door otherDoor) {
        return new Building(
                id, osmId, footprint, walls, others, otherDoor, shops, elevation, roof, look, type, name, address);
    }

    /** The part behind the main block, which has a flat roof of its own. */
    public Optional<Wing> wing() {
        return Wing.behind(footprint, roof.mainWall(), roof.depthTexels());
    }

    /** The heights of the walls at the back, which are those of the storeys that cover the whole footprint. */
    public Elevation rearElevation() {
        return roof.lowWing() ? elevation.lowered() : elevation;
    }

    /** From the sidewalk to the top of the roof. */
    public int heightPx() {
        return elevation.heightPx();
    }

    public int storeys() {
        return elevation.storeys();
    }

    /** The height of the top of the roof above the carriageway. */
    public int topPx() {
        return Grid.CURB_PX + heightPx();
    }

    /** False for a canopy, a raised part and what spans a passage: people walk under those. */
    public boolean standsOnGround() {
        return elevation.basePx() == 0;
    }

    /** The shop that the street door opens into. */
    public Optional<Shop> shop() {
        return shops.stream()
                .filter(shop -> door != null && shop.covers(door.wall(), door.centreTexels()))
                .findFirst();
    }

    @Override
    public Box bounds() {
        return Box.of(footprint.envelope(), 0, topPx() + ROOF_PROPS_PX + look.steeplePx())
                .widened(PROJECTION_TEXELS);
    }

    /** The ground just outside the street door. */
    public Optional<Spot> doorstep(int outTexels) {
        return Optional.ofNullable(door)
                .map(found -> footprint.edge(found.wall()).at(found.centreTexels(), outTexels));
    }
}
