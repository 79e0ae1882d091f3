package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Summary;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/** A GLB file while it is built. Its header needs every length, so all that grows with the city waits on disk. */
public final class GltfFile implements AutoCloseable {
    static final int NO_MESH = -1;

    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    private final Summary city;
    private final @Nullable String textureFolder;
    private final GltfBuffer buffer = new GltfBuffer();
    private final JsonList nodes = new JsonList("nodes");
    private final JsonList meshes = new JsonList("meshes");
    private final Materials materials = new Materials();
    private final IntArrayList roots = new IntArrayList();

    /** With a {@code textureFolder}, which ends in a slash, images are named by their address there and not embedded. */
    public GltfFile(Summary city, @Nullable String textureFolder) throws IOException {
        this.city = city;
        this.textureFolder = textureFolder;
    }

    /** Gives what {@link #node} takes as its mesh, even if there are no triangles. */
    int mesh(String name, Triangles triangles) {
        if (triangles.primitives().isEmpty()) {
            return NO_MESH;
        }
        return meshes.add(json -> {
            json.writeStringProperty("name", name).writeArrayPropertyStart("primitives");
            int accessor = buffer.mesh(triangles.primitives());
            for (Triangles.Primitive primitive : triangles.primitives()) {
                json.writeStartObject()
                        .writeObjectPropertyStart("attributes")
                        .writeNumberProperty("POSITION", accessor++)
                        .writeNumberProperty("NORMAL", accessor++)
                        .writeNumberProperty("TEXCOORD_0", accessor++)
                        .writeEndObject()
                        .writeNumberProperty("indices", accessor++)
                        .writeNumberProperty("material", materials.indexOf(primitive.sheet))
                        .writeEndObject();
            }
            json.writeEndArray();
        });
    }

    /** Gives the node's index. {@code more} writes any other properties. */
    int node(String name, int mesh, Spot at, Consumer<JsonGenerator> more) {
        return nodes.add(json -> {
            json.writeStringProperty("name", name);
            if (mesh != NO_MESH) {
                json.writeNumberProperty("mesh", mesh);
            }
            json.writeArrayPropertyStart("translation")
                    .writeNumber(Metres.across(at.x()))
                    .writeNumber(0)
                    .writeNumber(Metres.across(at.z()))
                    .writeEndArray();
            more.accept(json);
        });
    }

    void addToScene(int node) {
        roots.add(node);
    }

    /** Ends the file. */
    public void writeTo(OutputStream out) throws IOException {
        byte[] head = head();
        List<JsonList> lists = List.of(nodes, meshes, buffer.accessors, buffer.views);
        long jsonBytes = head.length;
        for (JsonList list : lists) {
            jsonBytes += list.finish();
        }
        int padding = (int) (-jsonBytes & 3);
        long binaryChunk = buffer.length() == 0 ? 0 : CHUNK_HEADER_BYTES + buffer.length();
        long total = HEADER_BYTES + CHUNK_HEADER_BYTES + jsonBytes + padding + binaryChunk;
        if (total >= 1L << 32) {
            throw GltfBuffer.tooLarge();
        }
        out.write(words(MAGIC, 2, total, jsonBytes + padding, JSON_CHUNK));
        // The lists go inside the head's closing brace.
        out.write(head, 0, head.length - 1);
        for (JsonList list : lists) {
            list.copyTo(out);
        }
        out.write(("}" + " ".repeat(padding)).getBytes(StandardCharsets.US_ASCII));
        if (binaryChunk > 0) {
            out.write(words(buffer.length(), BINARY_CHUNK));
            buffer.bytes.copyTo(out);
        }
    }

    private byte[] head() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JsonList.JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            json.writeStartObject()
                    .writeObjectPropertyStart("asset")
                    .writeStringProperty("version", "2.0")
                    .writeStringProperty("generator", "Rowhome")
                    .writeStringProperty("copyright", Credit.OPENSTREETMAP)
                    .writeObjectPropertyStart("extras")
                    .writeNumberProperty("origin_lat", city.transform().origin().lat())
                    .writeNumberProperty("origin_lon", city.transform().origin().lon())
                    .writeNumberProperty("grid_angle", city.transform().angleDegrees())
                    .writeEndObject()
                    .writeEndObject();
            json.writeNumberProperty("scene", 0)
                    .writeArrayPropertyStart("scenes")
                    .writeStartObject();
            if (!roots.isEmpty()) {
                json.writeName("nodes").writeArray(roots.elements(), 0, roots.size());
            }
            json.writeEndObject().writeEndArray();
            materials.write(
                    json,
                    textureFolder == null
                            ? embeddedImages()
                            : (image, sheet) ->
                                    image.writeStringProperty("uri", textureFolder + sheet.name() + ".png"));
            if (buffer.length() > 0) {
                json.writeArrayPropertyStart("buffers")
                        .writeStartObject()
                        .writeNumberProperty("byteLength", buffer.length())
                        .writeEndObject()
                        .writeEndArray();
            }
            json.writeEndObject();
        }
        return bytes.toByteArray();
    }

    private BiConsumer<JsonGenerator, Sheet> embeddedImages() {
        Map<Sheet, byte[]> pngs =
                materials.sheets().parallelStream().collect(Collectors.toMap(sheet -> sheet, Sheet::png));
        return (image, sheet) -> image.writeStringProperty("mimeType", "image/png")
                .writeNumberProperty("bufferView", buffer.image(Objects.requireNonNull(pngs.get(sheet))));
    }

    private static byte[] words(long... values) {
        ByteBuffer words = ByteBuffer.allocate(values.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long value : values) {
            words.putInt((int) value);
        }
        return words.array();
    }

    @Override
    public void close() throws IOException {
        buffer.close();
        nodes.close();
        meshes.close();
    }
}
