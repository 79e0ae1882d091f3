package org.rowhome.webapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.webapi.testing.TestService;

class ShutdownTest {
    @Test
    @Timeout(300)
    void anUploadUnderWayIsAnsweredAndItsCityIsMadeAtTheNextStart(@TempDir Path folder) throws Exception {
        byte[] extract = Files.readAllBytes(TestFiles.sample());
        String location;
        try (TestService service = new TestService(folder, "")) {
            URI address = URI.create(service.address());
            try (Socket client = new Socket(address.getHost(), address.getPort())) {
                BufferedReader answer =
                        new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
                String head =
                        "POST /api/v1/cities HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n";
                client.getOutputStream().write(head.formatted(extract.length).getBytes(StandardCharsets.UTF_8));
                assertThat(answer.readLine()).startsWith("HTTP/1.1 100");
                assertThat(answer.readLine()).isEmpty();

                CompletableFuture<Void> stopping = CompletableFuture.runAsync(service::close);
                while (listens(address)) {
                    Thread.sleep(20);
                }
                client.getOutputStream().write(extract);

                assertThat(answer.readLine()).startsWith("HTTP/1.1 202");
                location = answer.lines()
                        .filter(line -> line.startsWith("Location: "))
                        .findFirst()
                        .orElseThrow()
                        .substring("Location: ".length());
                stopping.join();
            }
        }
        try (TestService service = new TestService(folder, "")) {
            assertThat(service.get(location + "/events").text()).contains("\"status\":\"ready\"");
        }
    }

    private static boolean listens(URI address) throws IOException {
        try (Socket probe = new Socket(address.getHost(), address.getPort())) {
            return probe.isConnected();
        } catch (SocketException refused) {
            return false;
        }
    }
}
