package org.rowhome.renderer.scene;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Meshes whose tiles are in an atlas, of which the least lately used go when there are too many bytes. */
final class MeshCache<K> {
    private final Map<K, PackedMesh> meshes = new LinkedHashMap<>(1024, 0.75f, true);
    private final Atlas atlas;
    private final long maxBytes;
    private long bytes;

    MeshCache(Atlas atlas, long maxBytes) {
        this.atlas = atlas;
        this.maxBytes = maxBytes;
    }

    boolean has(K key) {
        return meshes.containsKey(key);
    }

    PackedMesh get(K key, Supplier<PackedMesh> maker) {
        return meshes.computeIfAbsent(key, unused -> {
            PackedMesh mesh = maker.get();
            mesh.placeTiles(atlas);
            bytes += mesh.bytes();
            return mesh;
        });
    }

    void trim() {
        for (Iterator<PackedMesh> oldest = meshes.values().iterator(); bytes > maxBytes; oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
    }

    void clear() {
        meshes.clear();
        bytes = 0;
    }
}
