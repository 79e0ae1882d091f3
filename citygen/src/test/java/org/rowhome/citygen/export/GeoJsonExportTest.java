package org.rowhome.citygen.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.testing.TestCities;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GeoJsonExportTest {
    private static final Map<String, List<JsonNode>> LAYERS = new TreeMap<>();
    private static City city;

    @BeforeAll
    static void export() {
        city = TestCities.reference();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        GeoJsonExport.write(city, bytes);
        JsonNode collection = new JsonMapper().readTree(bytes.toByteArray());
        assertThat(collection.get("attribution").asString()).contains("OpenStreetMap");
        collection
                .get("features")
                .forEach(feature -> LAYERS.computeIfAbsent(
                                feature.at("/properties/layer").asString(), _ -> new ArrayList<>())
                        .add(feature));
    }

    @Test
    void everythingInThePlanIsAFeature() {
        Map<String, Integer> planned = new TreeMap<>();
        Consumer<String> count = name -> planned.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
        for (Thing thing : TestCities.all(city, Thing.class)) {
            count.accept(
                    thing instanceof Prop prop
                            ? prop.kind().name()
                            : thing.getClass().getSimpleName());
            if (thing instanceof Block block) {
                block.covers().forEach(cover -> count.accept(cover.kind().name()));
                block.strips().forEach(strip -> count.accept(strip.kind().name()));
            } else if (thing instanceof Carriageway carriageway) {
                carriageway.rails().forEach(rail -> count.accept(rail.kind().name()));
            }
        }
        city.cells().forEach(cell -> cell.runs().forEach(run -> count.accept("traffic")));

        // A grove is exported as its trees.
        planned.remove("grove");
        assertThat(LAYERS.get("tree")).hasSizeGreaterThanOrEqualTo(planned.remove("tree"));
        planned.forEach(
                (layer, features) -> assertThat(LAYERS.get(layer)).as(layer).hasSize(features));
        assertThat(LAYERS).containsKeys("door", "shop");
    }

    @Test
    void aLayerHasOneKindOfGeometryAndOutlinesRunAnticlockwise() {
        LAYERS.forEach((layer, features) -> assertThat(features.stream()
                        .map(feature -> feature.at("/geometry/type"))
                        .distinct())
                .as(layer)
                .hasSize(1));
        assertThat(LAYERS.get("block")).allMatch(block -> Orientation.isCCW(outline(block)));
    }

    @Test
    void independenceHallIsWhereItStands() {
        List<JsonNode> parts = LAYERS.get("building").stream()
                .filter(building -> building.at("/properties/name").asString("").equals("Independence Hall"))
                .toList();

        assertThat(parts).isNotEmpty().allSatisfy(part -> {
            assertThat(outline(part)[0].distance(new Coordinate(-75.1500, 39.9489)))
                    .isLessThan(0.0006);
            assertThat(part.at("/properties/osm_id").asString()).matches("(way|relation)/\\d+");
        });
    }

    private static Coordinate[] outline(JsonNode polygon) {
        return polygon.at("/geometry/coordinates/0")
                .valueStream()
                .map(at -> new Coordinate(at.get(0).asDouble(), at.get(1).asDouble()))
                .toArray(Coordinate[]::new);
    }
}
