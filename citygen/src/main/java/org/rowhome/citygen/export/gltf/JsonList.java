package org.rowhome.citygen.export.gltf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** One of a glTF file's arrays of objects, which refer to each other by index. */
final class JsonList implements AutoCloseable {
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private final Spool spool = new Spool();
    private final JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), spool.out());
    private int count;

    JsonList(String name) throws IOException {
        json.writeRaw(",\"" + name + "\":").writeStartArray();
    }

    int size() {
        return count;
    }

    /** Adds an object with the properties that are written, and gives its index. */
    int add(Consumer<JsonGenerator> properties) {
        properties.accept(json.writeStartObject());
        json.writeEndObject();
        return count++;
    }

    /** Ends the array, and gives the length of its text: a comma and a property, or nothing, as glTF forbids empty arrays. */
    long finish() throws IOException {
        json.close();
        return count == 0 ? 0 : spool.size();
    }

    void copyTo(OutputStream out) throws IOException {
        if (count > 0) {
            spool.copyTo(out);
        }
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
