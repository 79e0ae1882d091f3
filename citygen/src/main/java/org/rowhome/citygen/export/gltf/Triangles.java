package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One mesh while it is built: a primitive for each texture that it uses. */
final class Triangles {
    /** Position, normal and texture coordinate. */
    static final int FLOATS_PER_VERTEX = 8;

    /** The triangles that share a texture. */
    static final class Primitive {
        final Sheet sheet;
        final FloatArrayList vertices = new FloatArrayList(512);
        final IntArrayList indices = new IntArrayList(96);
        private int indicesTaken;

        private Primitive(Sheet sheet) {
            this.sheet = sheet;
        }

        int vertexCount() {
            return vertices.size() / FLOATS_PER_VERTEX;
        }
    }

    private final Map<Sheet, Primitive> bySheet = new HashMap<>();
    private final List<Primitive> primitives = new ArrayList<>();

    List<Primitive> primitives() {
        return primitives;
    }

    /** A convex polygon. */
    void add(Sheet sheet, float[] vertices, int corners) {
        Primitive primitive = bySheet.get(sheet);
        if (primitive == null) {
            primitive = new Primitive(sheet);
            bySheet.put(sheet, primitive);
            primitives.add(primitive);
        }
        int first = primitive.vertexCount();
        primitive.vertices.addElements(primitive.vertices.size(), vertices, 0, corners * FLOATS_PER_VERTEX);
        for (int i = 2; i < corners; i++) {
            primitive.indices.add(first);
            primitive.indices.add(first + i - 1);
            primitive.indices.add(first + i);
        }
    }

    /** Primitive, first index and index count of all that was added since the last call. */
    List<int[]> takeRanges() {
        List<int[]> ranges = new ArrayList<>();
        for (int i = 0; i < primitives.size(); i++) {
            Primitive primitive = primitives.get(i);
            if (primitive.indices.size() > primitive.indicesTaken) {
                ranges.add(new int[] {i, primitive.indicesTaken, primitive.indices.size() - primitive.indicesTaken});
                primitive.indicesTaken = primitive.indices.size();
            }
        }
        return ranges;
    }
}
