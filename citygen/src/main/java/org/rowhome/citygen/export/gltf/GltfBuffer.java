package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.rowhome.ingest.error.InputException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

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

    // Encoded once, as a large city has a million accessors.
    private static final SerializedString VIEW = new SerializedString("bufferView");
    private static final SerializedString OFFSET = new SerializedString("byteOffset");
    private static final SerializedString COMPONENT_TYPE = new SerializedString("componentType");
    private static final SerializedString COUNT = new SerializedString("count");
    private static final SerializedString TYPE = new SerializedString("type");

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

    /** Gives the first accessor. Each primitive has four in a row: positions, normals, texture coordinates and indices. */
    int mesh(List<Triangles.Primitive> primitives) {
        int vertexView = vertexView(primitives);
        int indexView = indexView(primitives);
        int first = accessors.size();
        int vertexOffset = 0;
        int indexOffset = 0;
        for (Triangles.Primitive primitive : primitives) {
            int count = primitive.vertexCount();
            int at = vertexOffset;
            int indexAt = indexOffset;
            accessors.add(json -> bounds(accessor(json, vertexView, at, FLOAT, count, "VEC3"), primitive.vertices));
            accessors.add(json -> accessor(json, vertexView, at + 3 * Float.BYTES, FLOAT, count, "VEC3"));
            accessors.add(json -> accessor(json, vertexView, at + 6 * Float.BYTES, FLOAT, count, "VEC2"));
            accessors.add(json -> accessor(
                    json,
                    indexView,
                    indexAt,
                    isWide(primitive) ? UNSIGNED_INT : UNSIGNED_SHORT,
                    primitive.indices.size(),
                    "SCALAR"));
            vertexOffset += count * VERTEX_BYTES;
            indexOffset += indexBytes(primitive);
        }
        return first;
    }

    private int vertexView(List<Triangles.Primitive> primitives) {
        int size =
                primitives.stream().mapToInt(Triangles.Primitive::vertexCount).sum() * VERTEX_BYTES;
        FloatBuffer floats = scratch(size).asFloatBuffer();
        primitives.forEach(primitive -> floats.put(primitive.vertices.elements(), 0, primitive.vertices.size()));
        return view(
                scratch.array(),
                size,
                json -> json.writeNumberProperty("byteStride", VERTEX_BYTES)
                        .writeNumberProperty("target", ARRAY_BUFFER));
    }

    private int indexView(List<Triangles.Primitive> primitives) {
        int size = primitives.stream().mapToInt(GltfBuffer::indexBytes).sum();
        byte[] out = scratch(size).array();
        Arrays.fill(out, 0, size, (byte) 0);
        int start = 0;
        for (Triangles.Primitive primitive : primitives) {
            int[] indices = primitive.indices.elements();
            int width = isWide(primitive) ? Integer.BYTES : Short.BYTES;
            for (int i = 0, count = primitive.indices.size(); i < count; i++) {
                for (int part = 0; part < width; part++) {
                    out[start + i * width + part] = (byte) (indices[i] >> (part * 8));
                }
            }
            start += indexBytes(primitive);
        }
        return view(out, size, json -> json.writeNumberProperty("target", ELEMENT_ARRAY_BUFFER));
    }

    private static boolean isWide(Triangles.Primitive primitive) {
        return primitive.vertexCount() >= 0xFFFF;
    }

    /** Padded, so that wide indices may follow. */
    private static int indexBytes(Triangles.Primitive primitive) {
        return (primitive.indices.size() * (isWide(primitive) ? Integer.BYTES : Short.BYTES) + 3) & ~3;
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

    private static JsonGenerator accessor(
            JsonGenerator json, int view, int offset, int componentType, int count, String type) {
        return json.writeName(VIEW)
                .writeNumber(view)
                .writeName(OFFSET)
                .writeNumber(offset)
                .writeName(COMPONENT_TYPE)
                .writeNumber(componentType)
                .writeName(COUNT)
                .writeNumber(count)
                .writeName(TYPE)
                .writeString(type);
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
