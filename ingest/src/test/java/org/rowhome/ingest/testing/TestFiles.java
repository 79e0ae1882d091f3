package org.rowhome.ingest.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Where tests find their input. */
public final class TestFiles {
    private TestFiles() {}

    public static Path inProject(String name) {
        return Path.of(System.getProperty("rowhome.root")).resolve(name);
    }

    public static Path sample() {
        return inProject("samples/spruce-street.osm");
    }

    /** A file of real map data. Skips the test when ROWHOME_EXTRACTS does not name their folder. */
    public static Path extract(String name) {
        String folder = System.getenv("ROWHOME_EXTRACTS");
        Assumptions.assumeTrue(folder != null && Files.isDirectory(Path.of(folder)), "ROWHOME_EXTRACTS is not set");
        return Path.of(folder, name);
    }

    public static Path reference() {
        return extract("philadelphia/center-city-east.osm.pbf");
    }
}
