package org.rowhome.citygen.model.building;

/** Something that stands out from a wall, as a box. Heights are above the sidewalk. */
public record Outcrop(Kind kind, int wall, int fromTexels, int toTexels, int outTexels, int bottomPx, int topPx) {
    /** Balconies and fire escapes are stacks, with a floor at every storey from the bottom up. */
    public enum Kind {
        BAY_WINDOW,
        AWNING,
        MARQUEE,
        PORCH_ROOF,
        PORTICO,
        BALCONIES,
        FIRE_ESCAPE
    }

    Outcrop moved(int texels) {
        return new Outcrop(kind, wall, fromTexels + texels, toTexels + texels, outTexels, bottomPx, topPx);
    }

    int widthTexels() {
        return toTexels - fromTexels;
    }

    int centreTexels() {
        return (fromTexels + toTexels) / 2;
    }
}
