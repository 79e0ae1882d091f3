package org.rowhome.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.testing.Osmium;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;

class FormatsTest {
    private static final GeoBox SPRUCE = new GeoBox(-75.163, 39.943, -75.155, 39.949);
    private static final CityMap SAMPLE = read(TestFiles.sample(), null);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pbf",
                "pbf,pbf_compression=none",
                "pbf,pbf_compression=lz4",
                "pbf,pbf_dense_nodes=false",
                "pbf,add_metadata=false",
                "pbf,add_metadata=version",
                "osm",
                "osm.gz"
            })
    void everyEncodingGivesTheSameMapWhateverTheFileIsCalled(String format) {
        assertSame(
                read(
                        Osmium.write(folder.resolve("download"), "cat", TestFiles.sample(), "-f", format),
                        SAMPLE.bounds()),
                SAMPLE);
    }

    @Test
    void waysThatCarryTheirOwnPositionsNeedNoNodes() {
        Path located = Osmium.write(folder.resolve("located.osm.pbf"), "add-locations-to-ways", TestFiles.sample());
        assertSame(read(located, SAMPLE.bounds()), SAMPLE);
    }

    @Test
    void packedFilesMayHaveSeveralStreams() throws IOException {
        byte[] xml = new Sketch().town(1, 100, 100).xml().getBytes(StandardCharsets.UTF_8);
        for (boolean gzip : new boolean[] {true, false}) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            for (int[] part : new int[][] {{0, 5000}, {5000, xml.length - 5000}}) {
                try (OutputStream out = gzip ? new GZIPOutputStream(packed) : new BZip2CompressorOutputStream(packed)) {
                    out.write(xml, part[0], part[1]);
                }
            }
            assertThat(read(Files.write(folder.resolve("packed"), packed.toByteArray()), null)
                            .buildings())
                    .hasSize(36);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileSavedOnWindowsKeepsItsNames(String encoding) throws IOException {
        String xml =
                new Sketch().square(1, "building=yes|name=早稲田 Café", 10, 10, 10).xml();
        String json = """
                {"type": "Feature", "properties": {"building": "yes", "name": "早稲田 Café"},
                 "geometry": {"type": "Polygon", "coordinates": [[[0,0],[0.001,0],[0,0.001],[0,0]]]}}""";
        for (String text : List.of(xml, json)) {
            Path file =
                    Files.write(folder.resolve("saved"), ("\ufeff" + text.replace("\n", "\r\n")).getBytes(encoding));
            assertThat(read(file, null).buildings())
                    .extracting(MapBuilding::name)
                    .containsExactly("早稲田 Café");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"geojson", "geojsonseq"})
    void osmiumsGeoJsonGivesEachFeatureOnce(String format) {
        for (List<String> options :
                List.of(List.of("-a", "type,id"), List.of("-u", "type_id"), List.of("-u", "counter"))) {
            CityMap map = read(
                    Osmium.write(
                            folder.resolve("export"),
                            "export",
                            TestFiles.sample(),
                            "-f",
                            format,
                            options.get(0),
                            options.get(1)),
                    SAMPLE.bounds());
            assertThat(footprints(map)).as("%s", options).isEqualTo(footprints(SAMPLE));
            assertThat(map.ways()).as("%s", options).hasSameSizeAs(SAMPLE.ways());
            assertThat(map.areas()).as("%s", options).hasSameSizeAs(SAMPLE.areas());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'id': 'way/7', 'properties': {'@id': 'way/7', 'building': 'yes', 'height': '12'}",
                "'properties': {'type': 'way', 'id': 7, 'tags': {'building': 'yes', 'height': '12'}}",
                "'properties': {'element_type': 'way', 'osmid': 7, 'building': 'yes', 'height': 12.0, 'name': null}",
                "'properties': {'element': 'way', 'id': 7, 'building': true, 'height': '12', 'name': NaN, 'nodes': [1, 2]}"
            })
    void geoJsonOfOverpassTurboAndOsmnxKeepsIdsAndTags(String feature) {
        CityMap map = Sketch.read(("{'type': 'FeatureCollection', 'features': [{'type': 'Feature', " + feature
                        + ", 'geometry': {'type': 'Polygon', 'coordinates': [[[0,0],[0.001,0],[0,0.001],[0,0]]]}}]}")
                .replace('\'', '"'));
        assertThat(map.buildings()).singleElement().satisfies(building -> {
            assertThat(building.id()).hasToString("way/7");
            assertThat(building.massing().heightMetres()).isEqualTo(12);
            assertThat(building.name()).isNull();
        });
    }

    @Test
    void realOverpassJsonAndPbfAgree() {
        CityMap json = read(TestFiles.extract("philadelphia/overpass-buildings.json"), SPRUCE);
        assertThat(json.buildings())
                .hasSizeGreaterThan(1000)
                .isEqualTo(read(TestFiles.reference(), SPRUCE).buildings());
    }

    @Test
    void severalFilesMakeOneMapInAnyOrder() {
        Path buildings = TestFiles.extract("philadelphia/overpass-buildings.json");
        Path streets = TestFiles.extract("philadelphia/overpass-streets.json");
        CityMap map = Ingest.read(List.of(buildings, streets), null, null);
        assertThat(map.buildings()).hasSize(5077);
        assertThat(map.ways()).hasSizeGreaterThan(1500);
        assertSame(Ingest.read(List.of(streets, buildings, streets), null, null), map);
    }

    @Test
    void aSkeletonAfterTheBodyErasesNoTags() {
        CityMap map = Sketch.read("""
                {"elements": [{"type": "way", "id": 1, "nodes": [1, 2, 3, 1], "tags": {"building": "yes"}},
                {"type": "node", "id": 3, "lat": 0.001, "lon": 0, "tags": {"natural": "tree"}},
                {"type": "way", "id": 1, "nodes": [1, 2, 3, 1]}, {"type": "node", "id": 3, "lat": 0.001, "lon": 0},
                {"type": "node", "id": 2, "lat": 0, "lon": 0.001}, {"type": "node", "id": 1, "lat": 0, "lon": 0}]}""");
        assertThat(map.buildings()).hasSize(1);
        assertThat(map.points()).extracting(MapPoint::kind).containsExactly(MapPoint.Kind.TREE);
    }

    @Test
    void outGeomGivesWaysAndMembersInJsonAndXml() {
        String outer = "0 0,0 0.003,0.003 0.003,0.003 0,0 0";
        String inner = "0.001 0.001,0.001 0.002,0.002 0.002,0.002 0.001,0.001 0.001";
        UnaryOperator<String> json =
                ring -> "'geometry': [" + ring.replaceAll("([\\d.]+) ([\\d.]+)", "{'lat': $1, 'lon': $2}") + "]";
        UnaryOperator<String> xml = ring -> ring.replaceAll("([\\d.]+) ([\\d.]+),?", "<nd lat='$1' lon='$2'/>");
        CityMap fromJson = Sketch.read(
                ("{'elements': [{'type': 'way', 'id': 5, 'tags': {'highway': 'primary'}, " + json.apply(inner)
                                + "}, {'type': 'relation', 'id': 9, 'tags': {'type': 'multipolygon', 'building': 'yes'}, 'members': [{'type': 'way', 'ref': 1, 'role': 'outer', "
                                + json.apply(outer) + "}, {'type': 'way', 'ref': 2, 'role': 'inner', "
                                + json.apply(inner) + "}]}]}")
                        .replace('\'', '"'));
        CityMap fromXml =
                Sketch.read("<osm><way id='5'><bounds minlat='1' minlon='1' maxlat='2' maxlon='2'/>" + xml.apply(inner)
                        + "<tag k='highway' v='primary'/></way><relation id='9'><member type='way' ref='1' role='outer'>"
                        + xml.apply(outer) + "</member><member type='way' ref='2' role='inner'>" + xml.apply(inner)
                        + "</member><tag k='type' v='multipolygon'/><tag k='building' v='yes'/></relation></osm>");
        assertThat(fromJson.buildings().get(0).footprint().getArea()).isCloseTo(8 * 111.32 * 110.574, within(5.0));
        assertThat(fromJson.ways()).hasSize(1);
        assertSame(fromXml, fromJson);
        assertThat(read(TestFiles.extract("formats/overpass-out-geom-ways.json"), null)
                        .ways())
                .hasSize(98);
    }

    @Test
    void whatAnEditorDeletedIsGoneAndItsNewIdsAreKept() {
        String xml = new Sketch()
                .square(-1, "building=yes", 10, 10, 10)
                .square(2, "building=yes", 30, 10, 10)
                .square(3, "building=yes", 50, 10, 10)
                .square(9_000_000_000_000L, "building=yes", 70, 10, 10)
                .xml()
                .replace("<way id='2'", "<way action='delete' id='2'")
                .replace("<way id='3'", "<way visible='false' id='3'");
        assertThat(Sketch.read(xml).buildings())
                .extracting(building -> building.id().toString())
                .containsExactly("way/-1", "way/9000000000000");
    }

    @Test
    void twoJosmSavesMayUseTheSameNewIds() {
        IntFunction<String> save = west ->
                new Sketch().square(1, "building=yes", west, 10, 10).xml().replaceAll("(id|ref)='", "$1='-");
        assertThat(Sketch.read(save.apply(10), save.apply(500)).buildings())
                .extracting(building ->
                        Math.round(building.footprint().getEnvelopeInternal().getMinX()))
                .containsExactlyInAnyOrder(10L, 500L);
    }

    @Test
    void aRealJosmSaveIsFramedByAllItsBounds() {
        CityMap map = read(TestFiles.extract("formats/josm-action-delete.osm"), null);
        assertThat(map.bounds()).isEqualTo(new GeoBox(11.2669264, 44.5138001, 11.3062432, 44.5340627));
        assertThat(map.buildings()).isEmpty();
        assertThat(map.ways()).isNotEmpty().noneMatch(way -> way.id().number() == 77241617);
    }

    @Test
    void withoutBoundsTheFrameIsWhatIsBuiltUp() {
        CityMap map = new Sketch()
                .withoutBounds()
                .town(1, 100, 100)
                .way(99, "highway=motorway", 150, 150, 90_000, 150)
                .read();
        assertThat(map.bounds().kilometresAcross()).isBetween(0.11, 0.15);
        assertThat(map.buildings()).hasSize(36);
    }

    private static CityMap read(Path file, GeoBox box) {
        return Ingest.read(List.of(file), box, null);
    }

    private static List<Geometry> footprints(CityMap map) {
        return map.buildings().stream()
                .map(building -> building.footprint().norm())
                .sorted()
                .toList();
    }

    private static void assertSame(CityMap actual, CityMap expected) {
        assertThat(actual.bounds()).isEqualTo(expected.bounds());
        assertThat(actual.buildings()).isEqualTo(expected.buildings());
        assertThat(actual.ways()).isEqualTo(expected.ways());
        assertThat(actual.areas()).isEqualTo(expected.areas());
        assertThat(actual.points()).isEqualTo(expected.points());
        assertThat(actual.notices().byReason()).isEqualTo(expected.notices().byReason());
    }
}
