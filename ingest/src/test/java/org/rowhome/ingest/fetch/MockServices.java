package org.rowhome.ingest.fetch;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stands in for Overpass and Nominatim in {@code scripts/benchmarks/fetching}. */
public final class MockServices {
    private static final String PLACE =
            "[{\"display_name\": \"A place\", \"boundingbox\": [\"39.94\", \"39.955\", \"-75.17\", \"-75.15\"]}]";

    private MockServices() {}

    /** Takes the OSM XML file to answer with, prints its own address, and runs until it is killed. */
    public static void main(String[] args) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        answer(server, "/overpass", Files.readAllBytes(Path.of(args[0])));
        answer(server, "/search", PLACE.getBytes(StandardCharsets.UTF_8));
        server.start();
        System.out.println("http://127.0.0.1:" + server.getAddress().getPort());
    }

    private static void answer(HttpServer server, String path, byte[] body) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            }
        });
    }
}
