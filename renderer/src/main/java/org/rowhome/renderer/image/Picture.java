package org.rowhome.renderer.image;

/** Palette indices, row by row from the top. */
public final class Picture {
    private final int width;
    private final int height;
    private final Palette palette;
    private final byte[] indices;

    public Picture(int width, int height, Palette palette) {
        this.width = width;
        this.height = height;
        this.palette = palette;
        indices = new byte[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Palette palette() {
        return palette;
    }

    public int index(int x, int y) {
        return indices[y * width + x] & 0xFF;
    }

    public void paste(byte[] part, int left, int top, int partWidth) {
        for (int row = 0; row * partWidth < part.length; row++) {
            System.arraycopy(part, row * partWidth, indices, (top + row) * width + left, partWidth);
        }
    }

    /** Every pixel repeated across and down. */
    byte[] enlarged(int scale) {
        if (scale == 1) {
            return indices;
        }
        int stride = width * scale;
        byte[] large = new byte[stride * height * scale];
        for (int y = 0; y < height; y++) {
            int start = y * scale * stride;
            for (int x = 0; x < stride; x++) {
                large[start + x] = indices[y * width + x / scale];
            }
            for (int copy = 1; copy < scale; copy++) {
                System.arraycopy(large, start, large, start + copy * stride, stride);
            }
        }
        return large;
    }
}
