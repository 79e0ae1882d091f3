package org.rowhome.citygen.export.gltf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import tools.jackson.core.JsonGenerator;

/** The materials of one file: for each sheet that it uses a material, a texture and an image, all with one index. */
final class Materials {
    private static final int NEAREST = 9728;
    private static final int NEAREST_MIPMAP_LINEAR = 9986;
    /** Stands for the light that passes through leaves; without it a crown's cards shade each other black. */
    private static final double CARD_GLOW = 0.35;

    private final Map<Sheet, Integer> indices = new LinkedHashMap<>();

    int indexOf(Sheet sheet) {
        return indices.computeIfAbsent(sheet, _ -> indices.size());
    }

    List<Sheet> sheets() {
        return List.copyOf(indices.keySet());
    }

    /** {@code image} writes where a sheet's image is. */
    void write(JsonGenerator json, BiConsumer<JsonGenerator, Sheet> image) {
        if (indices.isEmpty()) {
            return;
        }
        // Only a pattern is alone on its sheet; the others' mipmaps would mix neighbours.
        List<Integer> filters =
                sheets().stream().map(Materials::minFilter).distinct().toList();
        json.writeArrayPropertyStart("samplers");
        filters.forEach(filter -> json.writeStartObject()
                .writeNumberProperty("magFilter", NEAREST)
                .writeNumberProperty("minFilter", filter)
                .writeEndObject());
        json.writeEndArray().writeArrayPropertyStart("images");
        for (Sheet sheet : indices.keySet()) {
            image.accept(json.writeStartObject().writeStringProperty("name", sheet.name()), sheet);
            json.writeEndObject();
        }
        json.writeEndArray().writeArrayPropertyStart("textures");
        indices.forEach((sheet, index) -> json.writeStartObject()
                .writeNumberProperty("source", index)
                .writeNumberProperty("sampler", filters.indexOf(minFilter(sheet)))
                .writeEndObject());
        json.writeEndArray().writeArrayPropertyStart("materials");
        indices.forEach((sheet, index) -> material(json, sheet, index));
        json.writeEndArray();
    }

    private static void material(JsonGenerator json, Sheet sheet, int texture) {
        json.writeStartObject()
                .writeStringProperty("name", sheet.name())
                .writeStringProperty("alphaMode", sheet.hasGaps() ? "MASK" : "OPAQUE")
                .writeObjectPropertyStart("pbrMetallicRoughness")
                .writeNumberProperty("metallicFactor", 0)
                .writeObjectPropertyStart("baseColorTexture")
                .writeNumberProperty("index", texture)
                .writeEndObject()
                .writeEndObject();
        if (sheet.use() == Sheet.Use.CARDS) {
            json.writeBooleanProperty("doubleSided", true)
                    .writeObjectPropertyStart("emissiveTexture")
                    .writeNumberProperty("index", texture)
                    .writeEndObject()
                    .writeName("emissiveFactor")
                    .writeArray(new double[] {CARD_GLOW, CARD_GLOW, CARD_GLOW}, 0, 3);
        }
        json.writeEndObject();
    }

    private static int minFilter(Sheet sheet) {
        return sheet.use() == Sheet.Use.PATTERN ? NEAREST_MIPMAP_LINEAR : NEAREST;
    }
}
