package org.rowhome.renderer.scene;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Meshes whose tiles are in an atlas. The least lately used go when there are too many bytes, and sooner if they have
 * long been idle, so that a walk does not hold all that it has passed.
 */
final class MeshCache<K> {
    static final int IDLE_FRAMES = 2000;
    /** Up to this share of the bytes, idle meshes stay. */
    private static final int IDLE_DIVISOR = 4;

    private static final class Entry {
        final PackedMesh mesh;
        long usedInFrame;
        boolean placed;

        Entry(PackedMesh mesh) {
            this.mesh = mesh;
        }
    }

    private final Map<K, Entry> entries = new LinkedHashMap<>(1024, 0.75f, true);
    private final Consumer<PackedMesh> placeTiles;
    private final long maxBytes;
    private long bytes;
    private long frame;

    MeshCache(Consumer<PackedMesh> placeTiles, long maxBytes) {
        this.placeTiles = placeTiles;
        this.maxBytes = maxBytes;
    }

    boolean has(K key) {
        return entries.containsKey(key);
    }

    PackedMesh get(K key, Supplier<PackedMesh> maker) {
        Entry entry = entries.get(key);
        if (entry == null) {
            entry = new Entry(maker.get());
            bytes += entry.mesh.bytes();
            entries.put(key, entry);
        }
        entry.usedInFrame = frame;
        if (!entry.placed) {
            placeTiles.accept(entry.mesh);
            entry.placed = true;
        }
        return entry.mesh;
    }

    void endFrame() {
        frame++;
        for (Iterator<Entry> oldestFirst = entries.values().iterator();
                bytes > maxBytes / IDLE_DIVISOR;
                oldestFirst.remove()) {
            Entry oldest = oldestFirst.next();
            if (bytes <= maxBytes && frame - oldest.usedInFrame <= IDLE_FRAMES) {
                return;
            }
            bytes -= oldest.mesh.bytes();
        }
    }

    /** For when the atlas has been emptied. The meshes stay, since making them again would stall a walk. */
    void forgetPlaces() {
        entries.values().forEach(entry -> entry.placed = false);
    }
}
