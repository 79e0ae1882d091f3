package org.rowhome.ingest.osm;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.rowhome.ingest.error.InputException;

/** Picks a reader by a file's content, whatever its name. */
public final class OsmFiles {
    private static final int SIGNATURE_BYTES = 256;

    private OsmFiles() {}

    public static void read(Path file, OsmData into) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
            in.mark(SIGNATURE_BYTES);
            String head = new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
            in.reset();
            if (head.isEmpty()) {
                throw new IOException("the file is empty");
            } else if (head.startsWith("OSMHeader", 6)) {
                PbfReader.read(in, into);
            } else if (head.substring(0, Math.min(8, head.length())).contains("<")) {
                XmlReader.read(in, into);
            } else {
                throw new IOException("it is not OpenStreetMap data (expected PBF or XML)");
            }
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }
}
