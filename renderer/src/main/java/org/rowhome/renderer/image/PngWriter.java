package org.rowhome.renderer.image;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes a PNG file from the top down, so that a poster is never in memory whole. */
public final class PngWriter implements AutoCloseable {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int CHUNK_BYTES = 1 << 16;
    private static final int INDEXED = 3;
    private static final int TRUE_COLOUR = 2;
    private static final int TRUE_COLOUR_AND_ALPHA = 6;
    private static final int FILTER_UP = 2;

    private final DataOutputStream out;
    private final Deflater deflater = new Deflater(4);
    private final OutputStream pixels;
    private final int width;
    private final int channels;

    /** {@code indexed} says whether {@link #write(Picture, int)} or {@link #write(int[])} will give the rows. */
    public PngWriter(
            OutputStream file, int width, int height, Palette palette, boolean indexed, Map<String, String> notes)
            throws IOException {
        out = new DataOutputStream(file);
        this.width = width;
        channels = palette.transparent() ? 4 : 3;
        out.writeLong(SIGNATURE);
        int type = indexed ? INDEXED : palette.transparent() ? TRUE_COLOUR_AND_ALPHA : TRUE_COLOUR;
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) type)
                        .array());
        if (indexed) {
            ByteBuffer colours = ByteBuffer.allocate(3 * palette.colours().size());
            palette.colours().forEach(rgb -> colours.put((byte) (rgb >> 16)).putShort(rgb.shortValue()));
            chunk("PLTE", colours.array());
            if (palette.transparent()) {
                chunk("tRNS", new byte[1]);
            }
        }
        for (Map.Entry<String, String> note : new TreeMap<>(notes).entrySet()) {
            chunk(
                    "iTXt",
                    (note.getKey() + "\0\0\0\0\0" + note.getValue().replace('\0', ' '))
                            .getBytes(StandardCharsets.UTF_8));
        }
        pixels = new DeflaterOutputStream(
                new BufferedOutputStream(new DataChunks(), CHUNK_BYTES), deflater, CHUNK_BYTES);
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
        pixels.close();
        chunk("IEND", new byte[0]);
        out.flush();
    }

    @Override
    public void close() {
        deflater.end();
    }

    private void chunk(String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(name);
        check.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) check.getValue());
    }

    private final class DataChunks extends OutputStream {
        @Override
        public void write(int oneByte) throws IOException {
            chunk("IDAT", new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            chunk("IDAT", Arrays.copyOfRange(bytes, start, start + length));
        }
    }
}
