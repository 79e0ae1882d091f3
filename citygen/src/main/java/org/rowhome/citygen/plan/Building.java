package org.rowhome.citygen.plan;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/**
 * One building on one footprint.
 *
 * @param osmId such as {@code way/123}; null for infill
 * @param walls one for each of the footprint's edges, in their order
 * @param heightPx from the sidewalk to the top of the roof
 * @param type the name of a building type in the style
 */
public record Building(
        long id,
        @Nullable String osmId,
        Shape footprint,
        List<Wall> walls,
        @Nullable Door door,
        int heightPx,
        int storeys,
        String type,
        @Nullable String name)
        implements Thing {
    private static final int PROJECTION_TEXELS = 40;
    private static final int ROOF_PROPS_PX = 60;

    /** The height of the top of the roof above the carriageway. */
    public int topPx() {
        return Grid.CURB_PX + heightPx;
    }

    @Override
    public Box bounds() {
        return Box.of(footprint.envelope(), 0, topPx() + ROOF_PROPS_PX).widened(PROJECTION_TEXELS);
    }

    /** The ground just outside the street door. */
    public Optional<Spot> doorstep(int outTexels) {
        return Optional.ofNullable(door)
                .map(found -> footprint.edges().get(found.wall()).at(found.centreTexels(), outTexels));
    }
}
