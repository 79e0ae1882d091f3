package org.rowhome.ingest.osm;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.rowhome.ingest.error.InputException;

/** One file, which can be scanned many times. Its content picks the reader, whatever its name. */
final class OsmFile {
    private static final int SIGNATURE_BYTES = 1024;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final long MAX_UNPACKED_BYTES = 4L << 30;
    private static final long MAX_UNPACKED_BYTES_WITH_BOX = 64L << 30;

    /** Map data packs about 15 to 1. */
    private static final int MAX_PACKING_RATIO = 200;

    private static final long RATIO_APPLIES_FROM_BYTES = 32 << 20;

    private final Path path;
    private final int number;
    private final long maxUnpackedBytes;
    private final PbfReader pbf = new PbfReader();

    /** {@code number} tells it from the other files of the same city. */
    OsmFile(Path path, int number, boolean boxed) {
        this.path = path;
        this.number = number;
        maxUnpackedBytes = boxed ? MAX_UNPACKED_BYTES_WITH_BOX : MAX_UNPACKED_BYTES;
    }

    void scan(Sink sink) {
        try {
            read(sink);
        } catch (IOException e) {
            throw InputException.cannot("read", path, e);
        }
    }

    void read(Sink sink) throws IOException {
        try (InputStream raw =
                        Files.isRegularFile(path) || !Files.exists(path) ? Files.newInputStream(path) : openSpecial();
                InputStream in = unpacked(new BufferedInputStream(raw, BUFFER_BYTES))) {
            String head = head(in);
            String text = withoutMarksAndBlanks(head);
            if (head.startsWith("OSMHeader", 6)) {
                pbf.read(in, sink);
            } else if (text.startsWith("<") && !Refusals.isWebPage(text)) {
                XmlReader.read(in, sink, number);
            } else if (head.startsWith(JsonReader.RECORD_SEPARATOR + "{")) {
                JsonReader.readSequence(in, sink);
            } else if (text.startsWith("{")) {
                JsonReader.read(in, sink);
            } else {
                throw new IOException(Refusals.whatItIs(head, text));
            }
        }
    }

    /** Unlike a channel's stream, this one also reads pipes. */
    private InputStream openSpecial() throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException("it is a folder");
        }
        return new FileInputStream(path.toFile());
    }

    private InputStream unpacked(InputStream in) throws IOException {
        String head = head(in);
        try {
            if (head.startsWith("\u001f\u008b")) {
                return capped(new GZIPInputStream(in, BUFFER_BYTES));
            }
            return head.startsWith("BZh") ? capped(new BZip2CompressorInputStream(in, true)) : in;
        } catch (IOException e) {
            throw cannotUnpack(e);
        }
    }

    private static IOException cannotUnpack(IOException cause) {
        return new IOException("the packed data is truncated or damaged; download it again", cause);
    }

    private InputStream capped(InputStream unpacking) {
        long byRatio = Files.isRegularFile(path)
                ? Math.max(RATIO_APPLIES_FROM_BYTES, path.toFile().length() * MAX_PACKING_RATIO)
                : Long.MAX_VALUE;
        long cap = Math.min(maxUnpackedBytes, byRatio);
        return new BufferedInputStream(
                new FilterInputStream(unpacking) {
                    private long count;

                    @Override
                    public int read(byte[] bytes, int offset, int length) throws IOException {
                        int read;
                        try {
                            read = super.read(bytes, offset, length);
                        } catch (IOException e) {
                            throw cannotUnpack(e);
                        }
                        count += read;
                        if (count > cap) {
                            throw new IOException("it unpacks to more than " + (cap >> 20) + " MB (the limit is "
                                    + (maxUnpackedBytes >> 30) + " GB, and " + MAX_PACKING_RATIO
                                    + " times the file's size); get the area as PBF, and choose a part with --bbox");
                        }
                        return read;
                    }
                },
                BUFFER_BYTES);
    }

    private static String head(InputStream in) throws IOException {
        in.mark(SIGNATURE_BYTES);
        String head = new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
        in.reset();
        return head;
    }

    /** The visible ASCII alone, which is the same in every encoding that the parsers know. */
    private static String withoutMarksAndBlanks(String head) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < head.length(); i++) {
            if (head.charAt(i) > ' ' && head.charAt(i) < 0x7f) {
                text.append(Character.toLowerCase(head.charAt(i)));
            }
        }
        return text.toString();
    }
}
