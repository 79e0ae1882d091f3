package org.rowhome.citygen.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.Layers;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.testing.Programs;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.testing.TestFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GlbExportTest {
    private static final Map<Detail, byte[]> FILES = new EnumMap<>(Detail.class);

    @BeforeAll
    static void export() throws IOException {
        for (Detail detail : Detail.values()) {
            FILES.put(detail, glb(detail, null));
        }
    }

    @Test
    void khronosFindsNoFaultAtAnyDetail(@TempDir Path folder) throws Exception {
        for (Detail detail : Detail.values()) {
            Files.write(folder.resolve(detail + ".glb"), FILES.get(detail));
            assertThat(json(FILES.get(detail)).has("extensionsUsed")).isFalse();
            assertThat(json(FILES.get(detail)).at("/asset/copyright").asString())
                    .contains("OpenStreetMap");
        }

        assertThat(Programs.run(
                        folder, TestFiles.inProject("scripts/validate-glb"), "LOW.glb", "MEDIUM.glb", "HIGH.glb"))
                .contains("HIGH.glb: 0 errors, 0 warnings");
    }

    @Test
    void everyBuildingsRangesHoldItsOwnTrianglesInMetres() {
        byte[] file = FILES.get(Detail.LOW);
        JsonNode gltf = json(file);
        Map<String, JsonNode> nodes = new HashMap<>();
        gltf.get("nodes").forEach(node -> nodes.put(node.get("name").asString(), node));
        for (Block block : TestCities.all(TestCities.sample(), Block.class)) {
            JsonNode node = nodes.get("block-" + block.id());
            assertThat(node.at("/extras/curb/0"))
                    .hasSize(2 * block.curb().rings().get(0).size());
            assertThat(node.at("/extras/buildings")).hasSameSizeAs(block.buildings());
            for (int i = 0; i < block.buildings().size(); i++) {
                Building building = block.buildings().get(i);
                JsonNode entry = node.at("/extras/buildings/" + i);
                Envelope ground = new Envelope();
                double top = 0;
                for (float[] at : positions(file, gltf, node, entry)) {
                    ground.expandToInclude(
                            16 * (at[0] + node.at("/translation/0").asDouble()),
                            16 * (at[2] + node.at("/translation/2").asDouble()));
                    top = Math.max(top, at[1]);
                }
                assertThat(entry.get("osm_id").stringValue(null)).isEqualTo(building.osmId());
                assertThat(ground.contains(building.footprint().envelope().centre()))
                        .isTrue();
                assertThat(building.bounds().widened(1).ground().contains(ground))
                        .isTrue();
                assertThat(top)
                        .isBetween(
                                building.elevation().eavePx() / Grid.HEIGHT_PX_PER_METRE,
                                building.bounds().maxH() / Grid.HEIGHT_PX_PER_METRE);
            }
        }
    }

    @Test
    void propsShareMeshesAndLowDetailHasNone() {
        List<JsonNode> trees = named(json(FILES.get(Detail.HIGH)), "tree");

        assertThat(trees.size())
                .isGreaterThan(2
                        * (int) trees.stream()
                                .map(tree -> tree.get("mesh"))
                                .distinct()
                                .count());
        assertThat(named(json(FILES.get(Detail.LOW)), "tree")).isEmpty();
        assertThat(json(FILES.get(Detail.LOW)).get("samplers"))
                .isNotEmpty()
                .allMatch(sampler -> sampler.get("magFilter").asInt() == 9728);
    }

    @Test
    void aBoxSelectsWholeBlocks() throws IOException {
        List<JsonNode> part = named(json(glb(Detail.LOW, new GeoBox(-75.1600, 39.9456, -75.1580, 39.9470))), "block-");
        List<JsonNode> all = named(json(FILES.get(Detail.LOW)), "block-");

        assertThat(part).isNotEmpty().hasSizeLessThan(all.size());
    }

    @Test
    void theSameCityGivesTheSameBytes() throws IOException {
        assertThat(Arrays.equals(glb(Detail.MEDIUM, null), FILES.get(Detail.MEDIUM)))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"BUILT, LOW", "FURNISHED, HIGH"})
    void theLayersThatADetailLeavesOutChangeNothingInIt(Layers layers, Detail detail) throws IOException {
        City partial = Cities.load(TestFiles.sample(), GenerateOptions.defaults(), layers);

        assertThat(TestCities.sample().cells()).anyMatch(cell -> !cell.runs().isEmpty());
        assertThat(partial.cells()).allMatch(cell -> cell.runs().isEmpty());
        assertThat(TestCities.all(partial, Prop.class).isEmpty()).isEqualTo(layers == Layers.BUILT);
        assertThat(Arrays.mismatch(glb(partial, detail, null), FILES.get(detail)))
                .isEqualTo(-1);
    }

    private static List<float[]> positions(byte[] file, JsonNode gltf, JsonNode node, JsonNode building) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int binary = 28 + bytes.getInt(12);
        List<float[]> positions = new ArrayList<>();
        for (JsonNode range : building.get("ranges")) {
            JsonNode primitive = gltf.at("/meshes/" + node.get("mesh") + "/primitives/" + range.get(0));
            int indices = binary + start(gltf, primitive.get("indices"));
            JsonNode vertices = view(gltf, primitive.at("/attributes/POSITION"));
            for (int i = range.get(1).asInt();
                    i < range.get(1).asInt() + range.get(2).asInt();
                    i++) {
                int at = binary
                        + start(gltf, primitive.at("/attributes/POSITION"))
                        + bytes.getChar(indices + 2 * i)
                                * vertices.get("byteStride").asInt();
                positions.add(new float[] {bytes.getFloat(at), bytes.getFloat(at + 4), bytes.getFloat(at + 8)});
            }
        }
        return positions;
    }

    private static int start(JsonNode gltf, JsonNode accessor) {
        return view(gltf, accessor).get("byteOffset").asInt()
                + gltf.at("/accessors/" + accessor + "/byteOffset").asInt();
    }

    private static JsonNode view(JsonNode gltf, JsonNode accessor) {
        return gltf.get("bufferViews")
                .get(gltf.get("accessors")
                        .get(accessor.asInt())
                        .get("bufferView")
                        .asInt());
    }

    private static List<JsonNode> named(JsonNode gltf, String start) {
        return gltf.get("nodes")
                .valueStream()
                .filter(node -> node.get("name").asString().startsWith(start))
                .toList();
    }

    private static byte[] glb(Detail detail, GeoBox box) throws IOException {
        return glb(TestCities.sample(), detail, box);
    }

    private static byte[] glb(City city, Detail detail, GeoBox box) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GlbExport.write(city, detail, box, bytes);
        return bytes.toByteArray();
    }

    private static JsonNode json(byte[] glb) {
        return new JsonMapper()
                .readTree(
                        glb,
                        20,
                        ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12));
    }
}
