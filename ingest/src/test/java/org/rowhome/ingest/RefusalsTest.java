package org.rowhome.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import crosby.binary.Fileformat;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.testing.Osmium;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;

class RefusalsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``| the file is empty
        Dear reader | not OpenStreetMap data
        <gpx/> | root element is <gpx>
        <osmChange version='0.6'/> | osmium apply-changes
        <osm><action type='create'/></osm> | change file
        <osm><node id='1' version='1' lat='0' lon='0'/><node id='1' version='2' lat='0' lon='0'/></osm> | osmium time-filter
        <!DOCTYPE html><html>502 Bad Gateway</html> | web page
        <?xml version='1.0'?><html xmlns='http://www.w3.org/1999/xhtml'>rate_limited</html> | web page
        <osm><remark> runtime error: Query timed out in "query" at line 3 </remark></osm> | longer [timeout:]
        {"elements": [], "remark": "runtime error: Query run out of memory"} | Overpass gave up
        <osm><node id='1' | truncated or malformed at line 1
        <osm></osm><osm></osm> | malformed
        {"elements": [{"type": "node" | truncated or malformed at line 1
        {"name": "package"} | neither Overpass's
        {"type": "Feature", "geometry": {"type": "Point", "coordinates": [485000, 4422000]}} | WGS 84
        <osm><way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='primary'/></way></osm> | out geom
        <osm><node id='1' lat='north' lon='0'/></osm> | unreadable position or reference (node/1)
        <osm version='0.6'/> | no streets or buildings
        version https://git-lfs.github.com/spec/v1 | git lfs pull
        PK | zip archive
        """)
    void aRefusalSaysWhatTheFileIs(String content, String advice) throws IOException {
        assertRefused(Files.writeString(folder.resolve("map.osm"), content), advice);
    }

    @Test
    void binaryFormatsAreNamedToo() throws IOException {
        assertRefused(folder.resolve("missing.osm"), "no such file");
        assertRefused(folder, "it is a folder");
        assertRefused(
                Files.write(folder.resolve("a.o5m"), new byte[] {-1, (byte) 0xe0, 4, 'o', '5', 'm', '2'}),
                "o5m format");
        assertRefused(Osmium.write(folder.resolve("a.osh.pbf"), "cat", TestFiles.sample()), "history file");
        assertRefused(Osmium.write(folder.resolve("a.osc.gz"), "cat", TestFiles.sample()), "change file");
    }

    @Test
    void anUnknownPackingIsNotCalledDamage() throws IOException {
        Path pbf = Osmium.write(folder.resolve("a.osm.pbf"), "cat", TestFiles.sample());
        byte[] blob = Fileformat.Blob.newBuilder()
                .setZstdData(ByteString.copyFromUtf8("packed"))
                .build()
                .toByteArray();
        byte[] header = Fileformat.BlobHeader.newBuilder()
                .setType("OSMData")
                .setDatasize(blob.length)
                .build()
                .toByteArray();
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(pbf, StandardOpenOption.APPEND))) {
            out.writeInt(header.length);
            out.write(header);
            out.write(blob);
        }
        assertRefused(pbf, "pbf: its blocks are packed with neither zlib nor LZ4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pbf", "pbf,pbf_compression=none", "pbf,pbf_compression=lz4", "osm", "osm.gz", "osm.bz2"})
    void aCutFileIsRefusedAndADamagedOneNeverCrashes(String format) throws IOException {
        Path source = Files.writeString(
                folder.resolve("town.osm"), new Sketch().town(1, 100, 100).xml());
        byte[] whole = Files.readAllBytes(Osmium.write(folder.resolve("whole"), "cat", source, "-f", format));
        Random random = new Random(3);
        for (int trial = 0; trial < 20; trial++) {
            assertRefused(
                    Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 2 - random.nextInt(200))),
                    "truncated");
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] = (byte) random.nextInt();
            try {
                assertThat(Ingest.read(List.of(Files.write(folder.resolve("damaged"), damaged)), null, null)
                                .buildings())
                        .isNotEmpty();
            } catch (InputException e) {
                assertThat(e.getMessage()).doesNotContain("null").hasLineCount(1);
            }
        }
    }

    @Test
    void entitiesAreNeverResolved() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden words");
        for (String entity : List.of("SYSTEM '" + secret.toUri() + "'", "'hidden words'")) {
            String xml = "<!DOCTYPE osm [<!ENTITY e " + entity + ">]>"
                    + new Sketch()
                            .square(1, "building=yes|name=&e;", 10, 10, 10)
                            .xml();
            assertThatThrownBy(() -> Sketch.read(xml))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("entity")
                    .hasMessageNotContaining("hidden");
        }
        assertThat(Sketch.read("<!DOCTYPE osm SYSTEM '" + secret.toUri() + "'>"
                                + new Sketch().town(1, 10, 10).xml())
                        .buildings())
                .hasSize(36);
    }

    @Test
    void deepNestingAndPackingBombsAreRefused() throws IOException {
        assertRefused(Files.writeString(folder.resolve("deep.osm"), "<osm>" + "<a>".repeat(10_000)), "nested");
        assertRefused(Files.writeString(folder.resolve("deep.json"), "{\"a\":" + "[".repeat(10_000)), "nesting");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("bomb.gz")))) {
            out.write("<osm>".getBytes(StandardCharsets.UTF_8));
            byte[] filler = ("<a/>" + " ".repeat(1020)).repeat(1024).getBytes(StandardCharsets.UTF_8);
            for (int megabyte = 0; megabyte < 40; megabyte++) {
                out.write(filler);
            }
        }
        assertRefused(folder.resolve("bomb.gz"), "unpacks to more than");
    }

    @Test
    void aBoxThatIsTooWideOrElsewhereIsExplained() {
        List<Path> sample = List.of(TestFiles.sample());
        assertThatThrownBy(() -> Ingest.read(sample, new GeoBox(-80, 39, -74, 42), null))
                .hasMessageContainingAll("limit is 200 km", "--bbox");
        assertThatThrownBy(() -> Ingest.read(sample, new GeoBox(39.94, -75.17, 39.95, -75.15), null))
                .hasMessageContainingAll("west,south,east,north", "it covers -75.1");
        assertThatThrownBy(() -> new Sketch()
                        .withoutBounds()
                        .town(1, 0, 0)
                        .town(100, 300_000, 0)
                        .read())
                .hasMessageContainingAll("300 km across", "--bbox");
    }

    /** None of these files has a street or a building, so each ends in one line. */
    @Test
    void everyPublicXmlCaseEndsInAClearLine() throws IOException {
        Map<String, String> causes = Map.of(
                "102",
                "version 0.1",
                "103",
                "version 0.5",
                "104",
                "empty",
                "105",
                "truncated",
                "107",
                "malformed",
                "108",
                "root element",
                "121",
                "truncated",
                "122",
                "root element",
                "300",
                "change file");
        try (Stream<Path> files = Files.walk(TestFiles.extract("osm-testdata/xml/data"))) {
            assertThat(files.filter(file -> file.getFileName().toString().startsWith("data.os")))
                    .hasSize(24)
                    .allSatisfy(file -> assertRefused(
                            file,
                            causes.getOrDefault(
                                    file.getParent().getFileName().toString().substring(0, 3),
                                    "no streets or buildings")));
        }
    }

    private static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> Ingest.read(List.of(file), null, null))
                .isInstanceOf(InputException.class)
                .message()
                .contains(file.toString(), cause)
                .hasLineCount(1);
    }
}
