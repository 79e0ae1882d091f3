package org.rowhome.webapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.webapi.testing.TestService;
import org.rowhome.webapi.testing.TestService.Answer;
import tools.jackson.databind.JsonNode;

class ApiTest {
    private static final String SAMPLE = "cities/sample/";
    private static final byte[] NOTHING = {};

    @TempDir
    static Path folder;

    private static TestService service;
    private static byte[] extract;
    private static HttpServer openStreetMap;

    @BeforeAll
    static void start() throws IOException {
        extract = Files.readAllBytes(TestFiles.sample());
        byte[] match = "[{\"boundingbox\": [39.945, 39.947, -75.161, -75.158]}]".getBytes(StandardCharsets.UTF_8);
        openStreetMap = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        openStreetMap.createContext("/", exchange -> {
            byte[] reply = exchange.getRequestURI().getPath().equals("/search") ? match : extract;
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        openStreetMap.start();
        String mock = "http://127.0.0.1:" + openStreetMap.getAddress().getPort();
        service = new TestService(folder, """
                rowhome.limits: {upload: 2MB, queued-posters: 0}
                rowhome.fetch: {overpass: '%s/map', nominatim: '%s/search'}
                """.formatted(mock, mock));
    }

    @AfterAll
    static void stop() {
        service.close();
        openStreetMap.stop(0);
    }

    @Test
    void anUploadIsFollowedByEventsAndRunsOnlyOnce() throws IOException {
        Answer accepted = service.post("cities?seed=5&name=Mine", extract);
        assertThat(accepted.status()).isEqualTo(202);
        String location = accepted.header("Location");
        assertThat(service.get(location + "/events")
                        .text()
                        .strip()
                        .lines()
                        .reduce((first, last) -> last)
                        .orElseThrow())
                .startsWith("data:")
                .contains("\"status\":\"ready\"");
        assertThat(service.get(location).json().at("/tiles/size").asInt()).isEqualTo(256);

        ByteArrayOutputStream form = new ByteArrayOutputStream();
        form.write("--b\r\nContent-Disposition: form-data; name=\"f\"; filename=\"../x.osm\"\r\n\r\n"
                .getBytes(StandardCharsets.UTF_8));
        form.write(extract);
        form.write("\r\n--b--\r\n".getBytes(StandardCharsets.UTF_8));
        Answer again = service.send(
                "POST",
                "cities?style=philadelphia&seed=05",
                form.toByteArray(),
                "Content-Type",
                "multipart/form-data; boundary=b");
        assertThat(List.of(again.header("Location"), again.field("status"), again.field("name")))
                .containsExactly(location, "ready", "Mine");

        assertThat(service.send("DELETE", location, NOTHING).status()).isEqualTo(204);
        assertThat(service.get(location + "/preview.png").status()).isEqualTo(404);
        assertThat(folder.resolve("data/cities").resolve(accepted.field("id"))).doesNotExist();
    }

    @Test
    void aPlaceOrABoxIsFetched() {
        assertThat(service.post("cities?wait=true&place=Spruce+Hill,+Nowhere", NOTHING)
                        .json()
                        .at("/counts/buildings")
                        .asInt())
                .isGreaterThan(100);
        JsonNode box = service.post("cities?wait=true&bbox=-75.161,39.945,-75.158,39.947", NOTHING)
                .json();
        assertThat(box.get("bounds").toString()).isEqualTo("[-75.161,39.945,-75.158,39.947]");
        assertThat(service.post("cities", NOTHING).status()).isEqualTo(400);
    }

    @Test
    void aBadExtractFailsItsJobWithoutNamingAPath() {
        Answer ended = service.post("cities?wait=true", Arrays.copyOf(extract, 5000));
        assertThat(ended.field("status")).isEqualTo("failed");
        assertThat(ended.field("error")).contains("the extract").doesNotContain(folder.toString());
        assertThat(service.get(ended.header("Location") + "/preview.png").status())
                .isEqualTo(409);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET  | cities/sample/preview.png?yaww=1                | yaww
            GET  | cities/sample/preview.png?yaw=1&yaw=2           | yaw
            GET  | cities/sample/preview.png?at=Nowhere+and+Never  | at
            GET  | cities/sample/preview.png?at=Spruce+&+11th      | at
            GET  | cities/sample/preview.png?at=a%00b              | at
            GET  | cities/sample/preview.png?size=16000x16000      | size
            GET  | cities/sample/preview.png?palette=colours.hex   | palette
            GET  | cities/sample/preview.png?duration=2            | duration
            GET  | cities/sample/preview.gif?duration=59           | duration
            GET  | cities/sample/tiles/0/0/0.png?cutaway=on        | cutaway
            GET  | cities/sample/tiles/z/0/0.png                   | z
            GET  | cities/sample/places                            | q
            GET  | cities/sample/position?pixel=1                  | pixel
            GET  | cities/sample/position?at=-75.16,39.94          | at
            GET  | cities/sample/export.glb?detail=huge            | detail
            GET  | cities?page=2                                   | page
            POST | cities?seed=x                                   | seed
            POST | cities?style=pom.xml                            | style
            POST | cities/sample/viewer?at=Nowhere+and+Never       | at
            """)
    void aProblemNamesItsParameter(String method, String path, String parameter) {
        Answer problem = service.send(method, path, NOTHING);
        assertThat(problem.status()).isEqualTo(400);
        assertThat(problem.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(problem.field("parameter")).isEqualTo(parameter);
    }

    @Test
    void picturesHaveStrongETags() {
        Answer first = service.get(SAMPLE + "preview.png?size=200x100");
        assertThat(first.header("ETag")).matches("\"\\w+\"");
        assertThat(service.get(SAMPLE + "preview.png?size=200x100", "If-None-Match", first.header("ETag"))
                        .status())
                .isEqualTo(304);
        assertThat(service.get(SAMPLE + "preview.png?size=200x100&pan=1,0", "If-None-Match", first.header("ETag"))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aFullLaneRefusesItsOwnKindAlone() {
        Answer poster = service.get(SAMPLE + "preview.png?size=4000x3000");
        assertThat(poster.status()).isEqualTo(429);
        assertThat(poster.header("Retry-After")).matches("\\d+");
        assertThat(service.get(SAMPLE + "preview.png?size=64x64").status()).isEqualTo(200);
    }

    @Test
    void tilesExistJustWhereTheCitySays() throws IOException {
        JsonNode tiles = service.get("cities/sample").json().get("tiles");
        int lastColumn = (tiles.at("/yaws/135/width").asInt() - 1) / 256;
        String zoom = SAMPLE + "tiles/" + tiles.get("maxZoom").asInt() + "/";
        assertThat(ImageIO.read(new ByteArrayInputStream(service.get(zoom + lastColumn + "/0.png?yaw=135")
                                .bytes()))
                        .getWidth())
                .isEqualTo(256);
        assertThat(service.get(zoom + (lastColumn + 1) + "/0.png?yaw=135").status())
                .isEqualTo(404);
        assertThat(service.get(SAMPLE + "tiles/-1/0/0.png").status()).isEqualTo(404);
    }

    @Test
    void aPlaceItsPositionAndItsPixelAgree() {
        JsonNode place =
                service.get(SAMPLE + "places?q=spruce+and+11th&yaw=225").json().get(0);
        assertThat(place.get("lat").asDouble()).isCloseTo(39.9463, within(0.0005));
        JsonNode back = service.get(SAMPLE + "position?yaw=225&at=" + place.get("lat") + "," + place.get("lon"))
                .json();
        assertThat(back.get("x").asDouble()).isCloseTo(place.get("x").asDouble(), within(0.01));
        assertThat(back.get("y").asDouble()).isCloseTo(place.get("y").asDouble(), within(0.01));
    }

    @Test
    void uploadedStylesAndPalettesAreUsedByName() throws IOException {
        String palette = service.post("palettes", "101020\nf0e0d0\n".getBytes(StandardCharsets.UTF_8))
                .field("name");
        BufferedImage picture = ImageIO.read(
                new ByteArrayInputStream(service.get(SAMPLE + "preview.png?size=200x200&palette=" + palette)
                        .bytes()));
        assertThat(IntStream.of(picture.getRGB(0, 0, 200, 200, null, 0, 200)).distinct())
                .containsExactlyInAnyOrder(0xFF101020, 0xFFF0E0D0);

        String style = service.post("styles", "extends: philadelphia\nname: mine\n".getBytes(StandardCharsets.UTF_8))
                .field("name");
        assertThat(service.get("styles").text()).contains(style);
        String id = service.post("cities?wait=true&style=" + style, extract).field("id");
        assertThat(CityFile.open(folder.resolve("data/cities/" + id + "/city.city"))
                        .style()
                        .name())
                .isEqualTo("mine");
        assertThat(service.post("styles", "extends: ../mine\n".getBytes(StandardCharsets.UTF_8))
                        .status())
                .isEqualTo(422);
    }

    @Test
    void exportsAreWhatTheirNamesSay() {
        assertThat(service.get(SAMPLE + "export.geojson").field("type")).isEqualTo("FeatureCollection");
        assertThat(service.get(SAMPLE + "export.glb?detail=low").text()).startsWith("glTF");
    }

    @Test
    void aCachedPictureIsGuardedTooAndGoesWithItsCity() {
        String city = service.post("cities?seed=77&wait=true", extract).header("Location");
        String picture = city + "/preview.png?size=32x32";
        assertThat(service.get(picture).bytes()).isEqualTo(service.get(picture).bytes());
        assertThat(service.get(picture, "Origin", "http://elsewhere.example").status())
                .isEqualTo(403);
        service.send("DELETE", city, NOTHING);
        assertThat(service.get(picture).status()).isEqualTo(404);
    }

    @Test
    void aPageElsewhereCanDoNothing() throws IOException {
        for (String origin : List.of("http://elsewhere.test", "null", "http://127.0.0.1:1")) {
            assertThat(service.send("POST", "cities", NOTHING, "Origin", origin).status())
                    .isEqualTo(403);
        }
        assertThat(service.get("cities", "Origin", service.address()).status()).isEqualTo(200);
        assertThat(statusLine("GET /api/v1/cities HTTP/1.1\r\nHost: rebound.test\r\n\r\n"))
                .contains(" 403");
        assertThat(service.send("POST", SAMPLE + "viewer", NOTHING, "X-Forwarded-For", "192.0.2.1")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void anUploadOverTheLimitIsRefusedBeforeItIsSent() throws IOException {
        assertThat(
                        statusLine(
                                "POST /api/v1/cities HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 3000000\r\n\r\n"))
                .contains(" 413");
        assertThat(statusLine(
                        "POST /api/v1/cities HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n210000\r\n"
                                + "x".repeat(0x210000) + "\r\n0\r\n\r\n"))
                .contains(" 413");
    }

    @Test
    void itDescribesAndMeasuresItself() {
        assertThat(service.get("/actuator/health")
                        .json()
                        .at("/components/opengl/status")
                        .asString())
                .isEqualTo("UP");
        assertThat(service.get("/actuator/prometheus").text())
                .contains("rowhome_jobs_unfinished", "cache=\"pictures\"");
        assertThat(service.get("/swagger-ui/index.html").status()).isEqualTo(200);
        JsonNode parameters = service.get("openapi")
                .json()
                .get("paths")
                .get("/api/v1/cities/{id}/preview.png")
                .at("/get/parameters");
        assertThat(parameters.findValuesAsString("name"))
                .containsExactlyElementsOf(Stream.concat(
                                Stream.of("id"), ShotOptions.OPTIONS.stream().map(Option::name))
                        .toList());
    }

    @Test
    void aUrlThatIsNotEncodedGetsAProblemToo() throws IOException {
        assertThat(raw("GET /api/v1/cities/sample/places?q=Café HTTP/1.0\r\nHost: localhost\r\n\r\n", 4096))
                .contains("application/problem+json", "percent-encode");
    }

    /** For requests that the JDK's client will not write. */
    private static String statusLine(String request) throws IOException {
        return raw(request, "HTTP/1.1 200".length());
    }

    private static String raw(String request, int answerBytes) throws IOException {
        try (Socket socket =
                new Socket("127.0.0.1", URI.create(service.address()).getPort())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readNBytes(answerBytes), StandardCharsets.US_ASCII);
        }
    }
}
