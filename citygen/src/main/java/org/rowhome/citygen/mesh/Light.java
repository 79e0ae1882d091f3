package org.rowhome.citygen.mesh;

import org.rowhome.citygen.geo.Box;

/**
 * A light that shines after dark, in the plan's units.
 *
 * @param strength about 1 for a street lamp
 * @param beamX with {@code beamZ}, where it shines: zero for all round, 1 long for a half circle, 6 for a headlight
 * @param haloPx the radius of the glow round the light itself, at full density
 */
public record Light(
        double x,
        double heightPx,
        double z,
        double reachTexels,
        double strength,
        double beamX,
        double beamZ,
        double haloPx) {
    /** No light reaches farther, so that a view knows how far round itself to look. */
    public static final int MAX_REACH_TEXELS = 160;

    public static Light allRound(
            double x, double heightPx, double z, double reachTexels, double strength, double haloPx) {
        return new Light(x, heightPx, z, reachTexels, strength, 0, 0, haloPx);
    }

    public Light moved(double byX, double byHeightPx, double byZ) {
        return new Light(x + byX, heightPx + byHeightPx, z + byZ, reachTexels, strength, beamX, beamZ, haloPx);
    }

    /** Holds all that it lights. */
    public Box bounds() {
        int reach = (int) reachTexels + 1;
        return new Box(
                        (int) x,
                        (int) Math.max(-reach, Math.min(0, heightPx - reach)),
                        (int) z,
                        (int) x,
                        (int) heightPx + reach,
                        (int) z)
                .widened(reach);
    }
}
