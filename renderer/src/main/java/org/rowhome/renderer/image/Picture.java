package org.rowhome.renderer.image;

import org.rowhome.renderer.camera.PixelRect;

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

    public byte[] indices() {
        return indices;
    }

    /** What falls outside the picture is dropped. */
    public void fill(PixelRect rect, int index) {
        for (int y = Math.max(0, rect.top()); y < Math.min(height, rect.bottom()); y++) {
            for (int x = Math.max(0, rect.left()); x < Math.min(width, rect.right()); x++) {
                indices[y * width + x] = (byte) index;
            }
        }
    }

    /** A window of the picture, with every pixel repeated across and down. */
    public Picture enlarged(int scale, PixelRect window) {
        Picture large = new Picture(window.width(), window.height(), palette);
        for (int i = 0; i < large.indices.length; i++) {
            large.indices[i] =
                    (byte) index((window.left() + i % large.width) / scale, (window.top() + i / large.width) / scale);
        }
        return large;
    }

    /** A copy with a marker wherever an earlier picture is the same. */
    Picture changedFrom(Picture earlier, int unchanged) {
        Picture changes = new Picture(width, height, palette);
        for (int i = 0; i < indices.length; i++) {
            changes.indices[i] = indices[i] == earlier.indices[i] ? (byte) unchanged : indices[i];
        }
        return changes;
    }

    /** Copies a row, with every pixel repeated. */
    void enlargeRow(int y, int scale, byte[] target, int start) {
        if (scale == 1) {
            System.arraycopy(indices, y * width, target, start, width);
            return;
        }
        for (int copy = 0; copy < scale; copy++) {
            for (int x = 0; x < width; x++) {
                target[start + x * scale + copy] = indices[y * width + x];
            }
        }
    }
}
