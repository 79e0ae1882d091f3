package org.rowhome.renderer.image;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.file.PngStream;

/** Writes a PNG file from the top down, so that a poster is never in memory whole. */
public final class PngWriter implements AutoCloseable {
    private static final int FILTER_UP = 2;
    private static final int EFFORT = 2;

    private final PngStream pixels;
    private final int width;
    private final int channels;

    /** {@code indexed} says whether {@link #write(Picture, int)} or {@link #write(int[])} will give the rows. */
    public PngWriter(
            OutputStream file, int width, int height, Palette palette, boolean indexed, Map<String, String> notes)
            throws IOException {
        this.width = width;
        channels = palette.transparent() ? 4 : 3;
        pixels = new PngStream(
                file, width, height, indexed ? palette.colours() : List.of(), palette.transparent(), notes, EFFORT);
    }

    /** The next rows, with every pixel repeated across and down. */
    public void write(Picture band, int scale) throws IOException {
        byte[] row = new byte[1 + width];
        byte[] sameAgain = new byte[1 + width];
        sameAgain[0] = FILTER_UP;
        for (int y = 0; y < band.height(); y++) {
            band.enlargeRow(y, scale, row, 1);
            for (int copy = 0; copy < scale; copy++) {
                pixels.write(copy == 0 ? row : sameAgain);
            }
        }
    }

    /** The next rows, as 0xAARRGGBB. */
    public void write(int[] argb) throws IOException {
        byte[] row = new byte[1 + width * channels];
        for (int start = 0; start < argb.length; start += width) {
            for (int x = 0; x < width; x++) {
                int rgba = Integer.rotateLeft(argb[start + x], 8);
                for (int channel = 0; channel < channels; channel++) {
                    row[1 + x * channels + channel] = (byte) (rgba >> (24 - 8 * channel));
                }
            }
            pixels.write(row);
        }
    }

    /** Ends the file, and leaves its stream open. */
    public void finish() throws IOException {
        pixels.finish();
    }

    @Override
    public void close() {
        pixels.close();
    }
}
