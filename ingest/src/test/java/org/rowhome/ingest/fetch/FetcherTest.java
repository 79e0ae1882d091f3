package org.rowhome.ingest.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.testing.Sketch;

/** Against a stand-in for both services on loopback, which answers as their manuals describe. */
class FetcherTest {
    private static final GeoBox BOX = new GeoBox(0, 0.001, 0.008, 0.009);
    private static final String TOWN = new Sketch().town(1, 200, 200).xml();

    private record Reply(int status, String body, String... header) {}

    private record Request(String method, String path, String form, String userAgent, long atMillis) {}

    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private final List<String> progress = new ArrayList<>();
    private HttpServer server;
    private FetchSettings settings;
    private Fetcher fetcher;

    @BeforeEach
    void start(@TempDir Path cache) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        URI root = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
        settings = new FetchSettings(
                root.resolve("api/interpreter"),
                root.resolve("search"),
                cache,
                Duration.ofDays(1),
                Duration.ofMillis(20));
        fetcher = new Fetcher(settings, progress::add);
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void asksOnceUnderItsOwnNameForAllThatIsUsed() {
        replies.add(new Reply(200, TOWN));
        assertThat(fetcher.download(BOX)).hasContent(TOWN).isEqualTo(fetcher.download(BOX));
        assertThat(requests).singleElement().satisfies(request -> {
            assertThat(request.method() + " " + request.path()).isEqualTo("POST /api/interpreter");
            assertThat(request.userAgent()).startsWith("Rowhome/");
            assertThat(request.form())
                    .startsWith("data=[out:xml]")
                    .contains(
                            "[bbox:0.0010000,0.0000000,0.0090000,0.0080000];",
                            "way[\"building:part\"];",
                            "way[\"natural\"];",
                            "node[\"shop\"];",
                            "relation[\"type\"=\"multipolygon\"][\"building\"];",
                            "(._;>;);");
        });
        assertThat(progress)
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Asking"),
                        line -> assertThat(line).contains("cached"));
    }

    @Test
    void refreshAsksAgainButNotWithinASecond() {
        replies.addAll(List.of(new Reply(200, TOWN), new Reply(200, TOWN + "\n<!-- newer -->")));
        fetcher.download(BOX);
        assertThat(new Fetcher(settings.refreshed(), progress::add).download(BOX))
                .content()
                .contains("newer");
        assertThat(requests.get(1).atMillis() - requests.get(0).atMillis()).isGreaterThan(950);
    }

    @Test
    void waitsAsLongAsABusyServerAsks() {
        replies.addAll(
                List.of(new Reply(504, "busy"), new Reply(429, "slow down", "Retry-After", "1"), new Reply(200, TOWN)));
        assertThat(fetcher.download(BOX)).hasContent(TOWN);
        assertThat(requests.get(2).atMillis() - requests.get(1).atMillis()).isGreaterThan(950);
        assertThat(progress).anyMatch(line -> line.contains("busy (HTTP 429); trying again in 1 s"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        429 | 4 | rate_limited | try again later
        400 | 1 | <html>parse error</html> | HTTP 400
        200 | 1 | <html>Sign in to this network</html> | web page
        200 | 1 | <osm><remark>runtime error: Query timed out</remark></osm> | gave up
        200 | 1 | <osm><way id='1'/> | truncated
        200 | 1 | <osm version='0.6'><note>ODbL</note></osm> | longitude comes first
        """)
    void aFailureIsExplainedAndNotCached(int status, int attempts, String body, String cause) {
        replies.addAll(Collections.nCopies(9, new Reply(status, body)));
        assertThatThrownBy(() -> fetcher.download(BOX))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Overpass", cause);
        assertThat(requests).hasSize(attempts);
        assertThat(settings.cache()).isDirectoryNotContaining("glob:**.{reply,part}");
    }

    @Test
    void aRedirectIsReportedAndNotFollowed() {
        replies.add(new Reply(301, "moved", "Location", "/elsewhere"));
        assertThatThrownBy(() -> fetcher.download(BOX)).hasMessageContaining("moved to /elsewhere");
        assertThat(requests).hasSize(1);
    }

    @Test
    void aPlaceIsLookedUpOnceAndItsNameStaysText() {
        replies.add(new Reply(200, """
                [{"place_id": 1, "display_name": "Ribeira, Porto", "boundingbox": ["41.13", "41.15", "-8.62", "-8.60"]}]"""));
        assertThat(fetcher.find("Ribeira & limit=50"))
                .isEqualTo(new Fetcher.FoundPlace("Ribeira, Porto", new GeoBox(-8.62, 41.13, -8.60, 41.15)))
                .isEqualTo(fetcher.find("Ribeira & limit=50"));
        assertThat(requests).singleElement().satisfies(request -> {
            assertThat(request.path()).isEqualTo("/search?format=jsonv2&limit=1&q=Ribeira+%26+limit%3D50");
            assertThat(request.userAgent()).startsWith("Rowhome/");
        });
    }

    @Test
    void anAddressGetsTheStreetsRoundIt() {
        replies.add(new Reply(200, "[{\"boundingbox\": [\"41.14\", \"41.1401\", \"-8.61\", \"-8.6099\"]}]"));
        assertThat(fetcher.find("1 Rua Nova").box().kilometresAcross()).isCloseTo(0.6, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"[], no place is called 'Atlantis'", "<html/>, not a list of places", "[{}], not a list of places"})
    void aFailedSearchIsExplained(String body, String cause) {
        replies.add(new Reply(200, body));
        assertThatThrownBy(() -> fetcher.find("Atlantis"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void neighbourhoodsAndOversizedAreasNeedNoRequest() {
        assertThat(fetcher.find("Society Hill, Philadelphia, PA").box())
                .isEqualTo(new GeoBox(-75.156, 39.94, -75.14, 39.949));
        assertThat(Neighbourhoods.names())
                .allSatisfy(name -> assertThat(fetcher.find(name).box())
                        .matches(box -> box.isValid()
                                && box.kilometresAcross() < 5
                                && box.intersects(new GeoBox(-75.28, 39.87, -74.96, 40.14))));
        assertThatThrownBy(() -> fetcher.download(new GeoBox(0, 0, 1, 1))).hasMessageContaining("regional .osm.pbf");
        assertThat(requests).isEmpty();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String form = URLDecoder.decode(
                new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8), StandardCharsets.UTF_8);
        requests.add(new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI().toString(),
                form,
                exchange.getRequestHeaders().getFirst("User-Agent"),
                System.currentTimeMillis()));
        Reply reply = replies.remove();
        if (reply.header().length > 0) {
            exchange.getResponseHeaders().add(reply.header()[0], reply.header()[1]);
        }
        exchange.getResponseHeaders().add("Content-Encoding", "gzip");
        exchange.sendResponseHeaders(reply.status(), 0);
        try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
            out.write(reply.body().getBytes(StandardCharsets.UTF_8));
        }
    }
}
