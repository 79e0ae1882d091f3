package org.rowhome.citygen.plan;

/** Equal divisions of a wall, centred on it, in texels. */
public record Bays(int count, int start, int width) {
    private static final int MARGIN_TEXELS = 4;
    /** The eye finds the middle of no more bays than this. */
    private static final int MOST_COUNTED = 9;

    public static Bays fit(int wallTexels, int preferredTexels) {
        int usable = wallTexels - 2 * MARGIN_TEXELS;
        int count = Math.max(1, (usable + preferredTexels / 4) / preferredTexels);
        if (count > 3 && count < MOST_COUNTED && count % 2 == 0) {
            // An odd number leaves a bay in the middle for the door.
            count += usable > (count + 0.35) * preferredTexels ? 1 : -1;
        }
        int width = Math.max(1, usable / count);
        if (count > MOST_COUNTED) {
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
