package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.ingest.testing.Osmium;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Map files, from the command line. */
class ReadingTest {
    private static final String BOX = "-75.162,39.945,-75.158,39.948";

    @TempDir
    Path folder;

    @Test
    void theSameDataInEveryFormatGivesTheSameCityFile() {
        Path json = TestFiles.extract("philadelphia/overpass-buildings.json");
        Path xml = Osmium.write(folder.resolve("a.osm"), "sort", asOpl(json));
        Path expected = folder.resolve("expected.city");
        run("generate", json, "--bbox", BOX, "-o", expected);
        for (Path file : List.of(
                xml,
                Osmium.write(folder.resolve("a.osm.pbf"), "cat", xml),
                Osmium.write(folder.resolve("a.osm.gz"), "cat", xml))) {
            run("generate", file, "--bbox", BOX, "-o", folder.resolve("actual.city"));
            assertThat(folder.resolve("actual.city")).as("%s", file).hasSameBinaryContentAs(expected);
        }
    }

    @Test
    void infoCountsWhatHappenedByReasonWithIds() throws IOException {
        Sketch sketch = new Sketch().town(100, 100, 100).way(1, "building=yes", 10, 10, 20, 10, 20, 20);
        for (int id = 10; id < 22; id++) {
            sketch.square(id, "building=yes|height=9000", id * 20, 50, 10);
        }
        Path file = Files.writeString(folder.resolve("a.osm"), sketch.xml());
        assertThat(run("info", file))
                .contains(
                        "building skipped: outline is not closed (1) way/1",
                        "value replaced by an estimate: height (12) way/10, way/11",
                        "--json lists all");
        JsonNode notices =
                new JsonMapper().readTree(run("info", file, "--json")).path("notices");
        assertThat(notices.path("value replaced by an estimate: height")).hasSize(12);
        assertThat(new JsonMapper()
                        .readTree(run("generate", file, "--json", "-o", folder.resolve("a.city")))
                        .path("notices"))
                .isEqualTo(notices);
    }

    @Test
    void fetchWritesWhatTheChosenServerSends() throws IOException {
        byte[] sample = Files.readAllBytes(TestFiles.sample());
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/api/interpreter", exchange -> {
            exchange.sendResponseHeaders(200, sample.length);
            exchange.getResponseBody().write(sample);
            exchange.close();
        });
        server.start();
        try {
            String root = "http://127.0.0.1:" + server.getAddress().getPort();
            assertThat(run(
                            "fetch",
                            "--place",
                            "Washington Square West",
                            "--overpass",
                            root + "/api/interpreter",
                            "--nominatim",
                            root + "/search",
                            "--cache",
                            folder,
                            "--json",
                            "-o",
                            folder.resolve("a.osm")))
                    .contains("-75.166");
            assertThat(folder.resolve("a.osm")).hasBinaryContent(sample);
        } finally {
            server.stop(0);
        }
    }

    /** osmium does not read Overpass JSON, so the elements are spelled out in its line format. */
    private Path asOpl(Path json) {
        StringBuilder lines = new StringBuilder();
        for (JsonNode element : new JsonMapper().readTree(json).path("elements")) {
            char type = element.path("type").asString().charAt(0);
            lines.append(type + element.path("id").asString() + " T"
                    + element.path("tags")
                            .propertyStream()
                            .map(tag -> escaped(tag.getKey()) + "="
                                    + escaped(tag.getValue().asString()))
                            .collect(Collectors.joining(",")));
            lines.append(
                            switch (type) {
                                case 'n' -> " x" + element.path("lon") + " y" + element.path("lat");
                                case 'w' ->
                                    " N"
                                            + element.path("nodes")
                                                    .valueStream()
                                                    .map(node -> "n" + node)
                                                    .collect(Collectors.joining(","));
                                default ->
                                    " M"
                                            + element.path("members")
                                                    .valueStream()
                                                    .map(member -> member.path("type")
                                                                    .asString()
                                                                    .substring(0, 1) + member.path("ref") + "@"
                                                            + member.path("role")
                                                                    .asString())
                                                    .collect(Collectors.joining(","));
                            })
                    .append('\n');
        }
        try {
            return Files.writeString(folder.resolve("a.opl"), lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String escaped(String text) {
        return text.codePoints()
                .mapToObj(letter -> "%" + Integer.toHexString(letter) + "%")
                .collect(Collectors.joining());
    }

    private static String run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        assertThat(exitCode).as("%s", err).isZero();
        return out.toString();
    }
}
