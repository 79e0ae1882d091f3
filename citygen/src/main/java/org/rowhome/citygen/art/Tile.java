package org.rowhome.citygen.art;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** A grid of {@link Ink}, with (0, 0) at the bottom left. Only its {@link Drawing} paints on it. */
public final class Tile {
    private final int width;
    private final int height;
    private final int[] texels;

    public Tile(int width, int height) {
        this.width = width;
        this.height = height;
        texels = new int[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Row by row from the bottom. */
    public int[] texels() {
        return texels;
    }

    public Ink at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? Ink.CLEAR : new Ink(texels[y * width + x]);
    }

    public boolean holds(Ink.Flag flag) {
        int bit = Ink.CLEAR.with(flag).bits();
        for (int texel : texels) {
            if ((texel & bit) != 0) {
                return true;
            }
        }
        return false;
    }

    /** What falls outside the tile is dropped. */
    public Tile rect(int x, int y, int across, int up, Ink ink) {
        int left = Math.max(0, x);
        int right = Math.min(width, x + across);
        int end = Math.min(height, y + up) * width;
        int bits = ink.bits();
        for (int row = Math.max(0, y) * width; row < end; row += width) {
            for (int i = row + left; i < row + right; i++) {
                texels[i] = bits;
            }
        }
        return this;
    }

    public Tile fill(Ink ink) {
        return rect(0, 0, width, height, ink);
    }

    public Tile dot(int x, int y, Ink ink) {
        if (x >= 0 && y >= 0 && x < width && y < height) {
            texels[y * width + x] = ink.bits();
        }
        return this;
    }

    public Tile row(int x, int y, int across, Ink ink) {
        return rect(x, y, across, 1, ink);
    }

    /** An upright line that stays one pixel wide from every side. */
    public Tile bar(int x, int y, int up, Ink ink) {
        return rect(x, y, 1, up, ink.with(Ink.Flag.THIN));
    }

    /** The texels whose middles are within a radius of a point. */
    public Tile disc(double centreX, double centreY, double radius, Ink ink) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY) < radius) {
                    dot(x, y, ink);
                }
            }
        }
        return this;
    }

    /** Smaller by a factor: each texel takes the ink that covers most of its square. */
    Tile reduced(int factor) {
        Tile small = new Tile(Math.max(1, (width + factor / 2) / factor), Math.max(1, (height + factor / 2) / factor));
        for (int y = 0; y < small.height; y++) {
            for (int x = 0; x < small.width; x++) {
                small.texels[y * small.width + x] = commonest(
                        x * width / small.width,
                        (x + 1) * width / small.width,
                        y * height / small.height,
                        (y + 1) * height / small.height);
            }
        }
        return small;
    }

    private int commonest(int left, int right, int bottom, int top) {
        Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
        int best = 0;
        int bestCount = 0;
        for (int y = bottom; y < top; y++) {
            for (int x = left; x < right; x++) {
                int count = counts.addTo(texels[y * width + x], 1) + 1;
                if (count > bestCount) {
                    best = texels[y * width + x];
                    bestCount = count;
                }
            }
        }
        return best;
    }
}
