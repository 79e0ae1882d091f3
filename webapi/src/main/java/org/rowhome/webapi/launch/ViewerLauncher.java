package org.rowhome.webapi.launch;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.rowhome.webapi.library.DataFolder;
import org.rowhome.webapi.rules.Gate;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;

/** Runs {@code rowhome walk}, with no shell between, and waits for it to say that its window is up. */
public final class ViewerLauncher {
    private final List<String> rowhome;
    private final ViewerSettings settings;
    private final DataFolder data;
    private final Gate viewers;

    /** @param rowhome the words that start the {@code rowhome} command */
    public ViewerLauncher(List<String> rowhome, ViewerSettings settings, int maxViewers, DataFolder data) {
        this.rowhome = rowhome;
        this.settings = settings;
        this.data = data;
        viewers = new Gate("viewers", maxViewers, 30);
    }

    /** Returns the viewer's process id. The viewer is the user's window from then on, and outlives the service. */
    public long launch(Path cityFile, Map<String, String> shotOptions) throws IOException, InterruptedException {
        boolean needsDisplay = !System.getProperty("os.name").matches("(Mac|Windows).*");
        if (needsDisplay && settings.display().isBlank() && System.getenv("WAYLAND_DISPLAY") == null) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "the service has no display to open a window on");
        }
        Path messages = data.scratch().resolve("viewer-" + UUID.randomUUID());
        Process viewer = start(command(cityFile, shotOptions).redirectError(messages.toFile()));
        boolean up = false;
        try {
            up = awaitWindow(viewer);
            if (!up) {
                throw new Refusal(
                        HttpStatus.BAD_GATEWAY, "the viewer ended before its window came up: " + lastLine(messages));
            }
            return viewer.pid();
        } finally {
            if (!up) {
                viewer.destroyForcibly();
            }
            data.discard(messages);
        }
    }

    private ProcessBuilder command(Path cityFile, Map<String, String> shotOptions) {
        List<String> words = new ArrayList<>(rowhome);
        words.addAll(List.of("walk", "--json"));
        // One word each, so that no value can pass for a flag.
        shotOptions.forEach((name, value) -> words.add("--" + name + "=" + value));
        words.add(cityFile.toString());
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().remove("ROWHOME_TOKEN");
        if (!settings.display().isBlank()) {
            command.environment().put("DISPLAY", settings.display());
        }
        return command;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private Process start(ProcessBuilder command) {
        viewers.enter();
        try {
            Process viewer = command.start();
            viewer.onExit().thenRun(viewers::leave);
            return viewer;
        } catch (IOException e) {
            viewers.leave();
            throw new Refusal(HttpStatus.BAD_GATEWAY, "the viewer could not be started: " + e.getMessage());
        }
    }

    private boolean awaitWindow(Process viewer) throws InterruptedException {
        CompletableFuture<Boolean> up = new CompletableFuture<>();
        // It reads on to the end, so that the viewer never blocks on a full pipe.
        Thread reader = new Thread(
                () -> {
                    try (BufferedReader lines = viewer.inputReader(StandardCharsets.UTF_8)) {
                        lines.lines().filter(line -> line.startsWith("{")).forEach(line -> up.complete(true));
                    } catch (IOException | UncheckedIOException e) {
                        up.completeExceptionally(e);
                    }
                    up.complete(false);
                },
                "viewer-output");
        reader.setDaemon(true);
        reader.start();
        try {
            return up.get(settings.patience().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            return false;
        } catch (TimeoutException e) {
            throw new Refusal(
                    HttpStatus.GATEWAY_TIMEOUT,
                    "the viewer's window did not come up within "
                            + settings.patience().toSeconds() + " s");
        }
    }

    private String lastLine(Path messages) throws IOException {
        String text = new String(Files.readAllBytes(messages), StandardCharsets.UTF_8);
        return data.withoutPaths(text.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                .reduce((first, last) -> last)
                .orElse("it gave no reason"));
    }
}
