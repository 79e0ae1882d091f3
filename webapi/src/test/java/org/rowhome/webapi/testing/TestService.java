package org.rowhome.webapi.testing;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.webapi.Service;
import org.rowhome.webapi.ServiceSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A service on a free loopback port, and a client for it. */
public final class TestService implements AutoCloseable {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    /** Whatever a test forgets to set, a fetch reaches no server: nothing can listen on port 0. */
    private static final String OFFLINE =
            "rowhome.fetch: {overpass: 'http://127.0.0.1:0/', nominatim: 'http://127.0.0.1:0/'}\n";

    private final Service service;

    /** An answer, read whole. */
    public record Answer(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        public byte[] bytes() {
            return response.body();
        }

        public String text() {
            return new String(bytes(), StandardCharsets.UTF_8);
        }

        public JsonNode json() {
            return new JsonMapper().readTree(bytes());
        }

        public String field(String name) {
            return json().path(name).asString("");
        }
    }

    /** Keeps its data and its config in the folder; {@code config} is YAML. */
    public TestService(Path folder, String config, @Nullable String token, List<String> rowhome) throws IOException {
        Path file = Files.writeString(folder.resolve("overrides"), OFFLINE + "---\n" + config);
        service = new Service(
                new ServiceSettings("127.0.0.1", 0, token, folder.resolve("data"), file, List.of(), rowhome));
    }

    public TestService(Path folder, String config) throws IOException {
        this(folder, config, null, List.of());
    }

    public String address() {
        return service.address();
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, new byte[0], headers);
    }

    /** With the content type that curl gives a body by default. */
    public Answer post(String path, byte[] body) {
        return send("POST", path, body, "Content-Type", "application/x-www-form-urlencoded");
    }

    /** A path without a leading slash is under {@code /api/v1}. */
    public Answer send(String method, String path, byte[] body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(address() + (path.startsWith("/") ? "" : "/api/v1/") + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return new Answer(CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join());
    }

    @Override
    public void close() {
        service.close();
    }
}
