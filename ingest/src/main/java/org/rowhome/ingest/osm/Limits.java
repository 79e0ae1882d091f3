package org.rowhome.ingest.osm;

import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.tags.BuildingTags;

/** How much one city may hold. Once memory runs short it only counts, so that the refusal names the real limit. */
public final class Limits {
    private static final int MAX_KILOMETRES = 200;
    static final int MAX_BUILDINGS = 2_000_000;
    private static final int MAX_NODES = 40_000_000;

    /** Some tools state the whole world as their bounds, so these are believed only once the data is large. */
    private static final int NODES_THAT_CONFIRM_BOUNDS = 2_000_000;

    // What an element costs by the time it is a feature, in bytes.
    private static final int NODE_BYTES = 64;
    private static final int POINT_BYTES = 48;
    private static final int OUTLINE_BYTES = 500;
    private static final int TAG_BYTES = 60;

    /** The map is past a limit. */
    static final class ExceededException extends InputException {
        ExceededException(String message) {
            super(message);
        }
    }

    private final long memoryBytes;
    private final boolean boxed;
    private @Nullable GeoBox tooWide;
    private long nodes;
    private long buildings;
    private long bytes;

    /** {@code boxed} says that the user chose a box, which makes the files' own bounds irrelevant. */
    Limits(long memoryBytes, boolean boxed) {
        this.memoryBytes = memoryBytes;
        this.boxed = boxed;
    }

    public static boolean isTooWide(GeoBox box) {
        return box.kilometresAcross() > MAX_KILOMETRES;
    }

    public static void requireNarrow(GeoBox box) {
        if (isTooWide(box)) {
            throw refusal("is " + Math.round(box.kilometresAcross()) + " km across, and the limit is " + MAX_KILOMETRES
                    + " km");
        }
    }

    void stated(GeoBox bounds) {
        if (!boxed && isTooWide(bounds)) {
            tooWide = bounds;
        }
    }

    /** Whether there is still memory to keep it. */
    boolean admitNode(TagList tags) {
        if (++nodes > MAX_NODES) {
            throw refusal("has more than the limit of " + MAX_NODES / 1_000_000 + " million nodes");
        }
        if (tooWide != null && nodes > NODES_THAT_CONFIRM_BOUNDS) {
            requireNarrow(tooWide);
        }
        bytes += NODE_BYTES + (long) TAG_BYTES * tags.size();
        return bytes <= memoryBytes;
    }

    boolean admitOutline(int points, TagList tags) {
        if (BuildingTags.namesABuilding(tags) && ++buildings > MAX_BUILDINGS) {
            throw refusal("has more than the limit of " + MAX_BUILDINGS / 1_000_000 + " million buildings");
        }
        bytes += OUTLINE_BYTES + (long) POINT_BYTES * points + (long) TAG_BYTES * tags.size();
        return bytes <= memoryBytes;
    }

    /** Refuses the map if anything was turned away. */
    void requireAllAdmitted() {
        if (bytes > memoryBytes) {
            throw refusal("needs at least " + (bytes >> 20) + " MB of memory, and Java has " + (memoryBytes >> 20)
                    + " MB (JAVA_OPTS=-Xmx8g gives it more)");
        }
    }

    private static InputException refusal(String problem) {
        return new ExceededException("the map " + problem + "; choose a smaller part with --bbox W,S,E,N");
    }
}
