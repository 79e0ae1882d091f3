package org.rowhome.ingest.osm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.projection.GeoBox;

/** Reads files into one set of elements. */
public final class OsmFiles {
    /** Below this size, keeping everything is quicker than reading twice. */
    private static final long SELECTIVE_FROM_BYTES = 8 << 20;

    private OsmFiles() {}

    /** With a box, elements that cannot reach into it may be left out. */
    public static OsmData read(List<Path> paths, @Nullable GeoBox bbox) {
        return read(paths, bbox, SELECTIVE_FROM_BYTES, Runtime.getRuntime().maxMemory());
    }

    static OsmData read(List<Path> paths, @Nullable GeoBox bbox, long selectiveFromBytes, long memoryBytes) {
        List<OsmFile> files = new ArrayList<>();
        long bytes = 0;
        for (Path path : paths) {
            files.add(new OsmFile(path, files.size(), bbox != null));
            bytes += path.toFile().length();
        }
        // A pipe cannot be scanned twice.
        if (bbox == null || bytes < selectiveFromBytes || !paths.stream().allMatch(Files::isRegularFile)) {
            return whole(files, new Limits(memoryBytes, bbox != null));
        }
        try {
            return BoxSelection.read(files, bbox, new Limits(memoryBytes, true));
        } catch (SideIndex.UnsortedException unsorted) {
            try {
                return whole(files, new Limits(memoryBytes, true));
            } catch (Limits.ExceededException e) {
                throw new InputException(
                        "the map is too large to read whole, and --bbox can pick from it only if it is in id order; sort it first with 'osmium sort'",
                        e);
            }
        }
    }

    /** Reads to the end without keeping anything, and so refuses a file that is not whole OpenStreetMap data. */
    public static boolean hasWays(Path path) throws IOException {
        var sink = new Sink() {
            boolean found;

            @Override
            public void way(Way way) {
                found = true;
            }
        };
        new OsmFile(path, 0, true).read(sink);
        return sink.found;
    }

    private static OsmData whole(List<OsmFile> files, Limits limits) {
        OsmData data = new OsmData(limits);
        for (OsmFile file : files) {
            data.addFile(() -> file.scan(data));
        }
        limits.requireAllAdmitted();
        return data;
    }
}
