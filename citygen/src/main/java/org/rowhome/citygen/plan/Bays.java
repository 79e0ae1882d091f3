package org.rowhome.citygen.plan;

/** Equal divisions of a wall, centred on it, in texels. */
public record Bays(int count, int start, int width) {
    private static final int MARGIN_TEXELS = 4;

    public static Bays fit(int wallTexels, int preferredTexels) {
        int usable = wallTexels - 2 * MARGIN_TEXELS;
        int count = Math.max(1, (usable + preferredTexels / 4) / preferredTexels);
        int width = Math.max(1, usable / count);
        if (count > 4) {
            // A multiple of four keeps a long wall's rhythm at lower densities.
            width = Math.max(4, (width + 1) / 4 * 4);
            count = usable / width;
        } else if (count > 1) {
            width -= width % 2;
        }
        return new Bays(count, (wallTexels - count * width) / 2, width);
    }

    public int centre(int bay) {
        return start + bay * width + width / 2;
    }
}
