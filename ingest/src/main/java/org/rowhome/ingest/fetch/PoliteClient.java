package org.rowhome.ingest.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Makes requests as a shared service asks: under a name, and waiting when it is busy. */
final class PoliteClient {
    private static final String USER_AGENT = "Rowhome/"
            + Objects.requireNonNullElse(PoliteClient.class.getPackage().getImplementationVersion(), "dev")
            + " (pixel-art city generator)";
    private static final Set<Integer> BUSY = Set.of(429, 502, 503, 504);
    private static final int ATTEMPTS = 4;
    private static final int CONNECT_MILLIS = 20_000;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final long MAX_REPLY_BYTES = 1L << 30;
    private static final long PROGRESS_BYTES = 5 << 20;

    private final String service;
    private final FetchSettings settings;
    private final Consumer<String> progress;

    PoliteClient(String service, FetchSettings settings, Consumer<String> progress) {
        this.service = service;
        this.settings = settings;
        this.progress = progress;
    }

    /** Posts the form or, with none, gets the address. */
    void download(URI address, @Nullable String form, Path into) throws IOException {
        for (int attempt = 1; ; attempt++) {
            HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
            try {
                int status = send(connection, form);
                if (status == HttpURLConnection.HTTP_OK) {
                    save(connection, into);
                    return;
                }
                if (!BUSY.contains(status)) {
                    String moved = connection.getHeaderField("Location");
                    throw new IOException(
                            "it answered HTTP " + status + (moved == null ? "" : ", and has moved to " + moved));
                }
                long asked = connection.getHeaderFieldLong("Retry-After", -1);
                long askedMillis = asked >= 0
                        ? TimeUnit.SECONDS.toMillis(asked)
                        : connection.getHeaderFieldDate("Retry-After", 0) - System.currentTimeMillis();
                Duration wait = Duration.ofMillis(
                        Math.max(askedMillis, settings.retryPause().toMillis() << (attempt - 1)));
                if (attempt == ATTEMPTS || wait.compareTo(LONGEST_WAIT) > 0) {
                    throw new IOException("it is busy (HTTP " + status + "); try again later, or with a smaller area");
                }
                progress.accept(service + " is busy (HTTP " + status + "); trying again in " + wait.toSeconds() + " s");
                pause(wait.toMillis());
            } catch (UnknownHostException e) {
                throw new IOException("no such host; is this machine online?", e);
            } finally {
                connection.disconnect();
            }
        }
    }

    static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(Math.max(0, millis));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private static int send(HttpURLConnection connection, @Nullable String form) throws IOException {
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout((OverpassQuery.TIMEOUT_SECONDS + 60) * 1000);
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("User-Agent", USER_AGENT);
        connection.setRequestProperty("Accept", "*/*");
        connection.setRequestProperty("Accept-Encoding", "gzip");
        if (form != null) {
            connection.setDoOutput(true);
            connection.setRequestProperty("Content-Type", "application/x-www-form-urlencoded");
            try (OutputStream out = connection.getOutputStream()) {
                out.write(form.getBytes(StandardCharsets.UTF_8));
            }
        }
        return connection.getResponseCode();
    }

    private void save(HttpURLConnection connection, Path into) throws IOException {
        try (InputStream in = "gzip".equals(connection.getContentEncoding())
                        ? new GZIPInputStream(connection.getInputStream())
                        : connection.getInputStream();
                OutputStream out = Files.newOutputStream(into)) {
            byte[] buffer = new byte[1 << 16];
            long total = 0;
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                out.write(buffer, 0, read);
                total += read;
                if (total > MAX_REPLY_BYTES) {
                    throw new IOException("its reply is larger than 1 GB; choose a smaller area");
                } else if (total / PROGRESS_BYTES > (total - read) / PROGRESS_BYTES) {
                    progress.accept("Received " + (total >> 20) + " MB");
                }
            }
        }
    }
}
