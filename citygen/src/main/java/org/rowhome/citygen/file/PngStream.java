package org.rowhome.citygen.file;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A PNG file, written row by row. ImageIO needs the picture whole, and tries five filters on each indexed row. */
public final class PngStream implements AutoCloseable {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int CHUNK_BYTES = 1 << 16;
    private static final int INDEXED = 3;
    private static final int TRUE_COLOUR = 2;
    private static final int TRUE_COLOUR_AND_ALPHA = 6;

    private final DataOutputStream out;
    private final Deflater deflater;
    private final OutputStream rows;

    /**
     * @param palette as 0xRRGGBB; empty for true colour
     * @param transparent whether the palette's first colour is clear, or true colour has alpha
     * @param effort of the compression, from 1 to 9
     */
    public PngStream(
            OutputStream file,
            int width,
            int height,
            List<Integer> palette,
            boolean transparent,
            Map<String, String> notes,
            int effort)
            throws IOException {
        deflater = new Deflater(effort);
        out = new DataOutputStream(file);
        out.writeLong(SIGNATURE);
        int type = !palette.isEmpty() ? INDEXED : transparent ? TRUE_COLOUR_AND_ALPHA : TRUE_COLOUR;
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put((byte) type)
                        .array());
        if (type == INDEXED) {
            ByteBuffer colours = ByteBuffer.allocate(3 * palette.size());
            palette.forEach(rgb -> colours.put((byte) (rgb >> 16)).putShort(rgb.shortValue()));
            chunk("PLTE", colours.array());
            if (transparent) {
                chunk("tRNS", new byte[1]);
            }
        }
        for (Map.Entry<String, String> note : new TreeMap<>(notes).entrySet()) {
            chunk(
                    "iTXt",
                    (note.getKey() + "\0\0\0\0\0" + note.getValue().replace('\0', ' '))
                            .getBytes(StandardCharsets.UTF_8));
        }
        rows = new DeflaterOutputStream(new BufferedOutputStream(new DataChunks(), CHUNK_BYTES), deflater, CHUNK_BYTES);
    }

    /** The next rows from the top, each of which starts with the number of its filter. */
    public void write(byte[] filtered) throws IOException {
        rows.write(filtered);
    }

    /** Ends the file, and leaves its stream open. */
    public void finish() throws IOException {
        rows.close();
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
