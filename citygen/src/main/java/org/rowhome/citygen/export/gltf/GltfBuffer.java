package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.rowhome.ingest.error.InputException;
import tools.jackson.core.JsonGenerator;

/** A file's binary chunk, with the views and accessors that describe it. */
final class GltfBuffer implements AutoCloseable {
    /** A GLB states its length in 32 bits, and needs some of that for its JSON. */
    private static final long MAX_BYTES = 4_000_000_000L;

    private static final int VERTEX_BYTES = Triangles.FLOATS_PER_VERTEX * Float.BYTES;
    private static final int ARRAY_BUFFER = 34962;
    private static final int ELEMENT_ARRAY_BUFFER = 34963;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    final Spool bytes = new Spool();
    final JsonList views = new JsonList("bufferViews");
    final JsonList accessors = new JsonList("accessors");
    private ByteBuffer scratch = ByteBuffer.allocate(0);
    private long length;

    GltfBuffer() throws IOException {}

    long length() {
        return length;
    }

    /** Gives the view's index. */
    int image(byte[] png) {
        return view(png, png.length, json -> {});
    }

    /** Gives the first of three accessors: positions, normals and texture coordinates. */
    int vertices(Triangles.Primitive primitive) {
        FloatArrayList floats = primitive.vertices;
        scratch(floats.size() * Float.BYTES).asFloatBuffer().put(floats.elements(), 0, floats.size());
        int view = view(
                scratch.array(),
                floats.size() * Float.BYTES,
                json -> json.writeNumberProperty("byteStride", VERTEX_BYTES)
                        .writeNumberProperty("target", ARRAY_BUFFER));
        int count = primitive.vertexCount();
        int first = accessors.add(json -> bounds(accessor(json, view, FLOAT, count, "VEC3"), floats));
        accessors.add(
                json -> accessor(json, view, FLOAT, count, "VEC3").writeNumberProperty("byteOffset", 3 * Float.BYTES));
        accessors.add(
                json -> accessor(json, view, FLOAT, count, "VEC2").writeNumberProperty("byteOffset", 6 * Float.BYTES));
        return first;
    }

    /** Gives the accessor's index. */
    int indices(Triangles.Primitive primitive) {
        int[] indices = primitive.indices.elements();
        int count = primitive.indices.size();
        boolean wide = primitive.vertexCount() >= 0xFFFF;
        int size = wide ? Integer.BYTES : Short.BYTES;
        byte[] out = scratch(count * size).array();
        for (int i = 0; i < count; i++) {
            for (int part = 0; part < size; part++) {
                out[i * size + part] = (byte) (indices[i] >> (part * 8));
            }
        }
        int view = view(out, count * size, json -> json.writeNumberProperty("target", ELEMENT_ARRAY_BUFFER));
        return accessors.add(json -> accessor(json, view, wide ? UNSIGNED_INT : UNSIGNED_SHORT, count, "SCALAR"));
    }

    private ByteBuffer scratch(int size) {
        if (scratch.capacity() < size) {
            scratch = ByteBuffer.allocate(size * 2).order(ByteOrder.LITTLE_ENDIAN);
        }
        return scratch;
    }

    private int view(byte[] content, int size, Consumer<JsonGenerator> more) {
        long offset = length;
        int padding = -size & 3;
        length += size + padding;
        if (length > MAX_BYTES) {
            throw tooLarge();
        }
        try {
            bytes.out().write(content, 0, size);
            bytes.out().write(new byte[padding]);
        } catch (IOException e) {
            throw InputException.cannot("write to", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        return views.add(json -> more.accept(json.writeNumberProperty("buffer", 0)
                .writeNumberProperty("byteOffset", offset)
                .writeNumberProperty("byteLength", size)));
    }

    static InputException tooLarge() {
        return new InputException("a GLB file holds at most 4 GB; choose a lower detail or a smaller bbox");
    }

    private static JsonGenerator accessor(JsonGenerator json, int view, int componentType, int count, String type) {
        return json.writeNumberProperty("bufferView", view)
                .writeNumberProperty("componentType", componentType)
                .writeNumberProperty("count", count)
                .writeStringProperty("type", type);
    }

    private static void bounds(JsonGenerator json, FloatArrayList vertices) {
        float[] floats = vertices.elements();
        float[] min = Arrays.copyOf(floats, 3);
        float[] max = min.clone();
        for (int i = 0; i < vertices.size(); i += Triangles.FLOATS_PER_VERTEX) {
            for (int axis = 0; axis < 3; axis++) {
                float value = floats[i + axis];
                min[axis] = value < min[axis] ? value : min[axis];
                max[axis] = value > max[axis] ? value : max[axis];
            }
        }
        json.writeArrayPropertyStart("min")
                .writeNumber(min[0])
                .writeNumber(min[1])
                .writeNumber(min[2])
                .writeEndArray();
        json.writeArrayPropertyStart("max")
                .writeNumber(max[0])
                .writeNumber(max[1])
                .writeNumber(max[2])
                .writeEndArray();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
        views.close();
        accessors.close();
    }
}
