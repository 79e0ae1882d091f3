package org.rowhome.webapi.soak;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Loads a service of its own, on loopback, with many clients, and then kills it again and again. It needs only the JDK;
 * {@code scripts/soak} runs it.
 */
public final class Soak {
    private static final int CLIENTS = 64;
    private static final int SEEDS = 3;
    private static final double ALLOWED_GROWTH = 1.1;
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final List<String> BAD_PATHS = List.of(
            "preview.png?yaw=x",
            "preview.png?nope=1",
            "preview.png?size=16000x16000",
            "preview.png?at=Nowhere",
            "tiles/30/0/0.png",
            "tiles/a/b/c.png",
            "places",
            "position?pixel=1e99,0",
            "export.glb?detail=x");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path folder;
    private final byte[] extract = Files.readAllBytes(Path.of("samples/spruce-street.osm"));
    private final List<String> cities = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final Map<String, byte[]> expected = new HashMap<>();
    private final Map<Integer, LongAdder> answers = new ConcurrentHashMap<>();
    private final Set<String> faults = ConcurrentHashMap.newKeySet();
    private final AtomicInteger nextSeed = new AtomicInteger(100);
    private volatile Process server;
    private volatile String api;

    private Soak(Path folder) throws IOException {
        this.folder = folder;
        // A cache too small for the views, so that they are drawn again and again.
        Files.writeString(folder.resolve("config.yaml"), "rowhome.limits: {cache: 1MB, cities: 100000}");
    }

    /** Takes a scratch folder, the seconds of load and the number of kills. */
    public static void main(String[] args) throws Exception {
        Soak soak = new Soak(Path.of(args[0]));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> soak.server.destroyForcibly()));
        soak.start();
        soak.takeReferencePictures();
        soak.load(Integer.parseInt(args[1]));
        soak.kill(Integer.parseInt(args[2]));
        soak.faults.stream().limit(20).forEach(fault -> System.out.println("FAULT: " + fault));
        System.out.println(
                soak.faults.isEmpty() ? "Passed" : "Failed\n" + Files.readString(soak.folder.resolve("log")));
        System.exit(soak.faults.isEmpty() ? 0 : 1);
    }

    private void start() throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                "./rowhome",
                "serve",
                "--json",
                "--port=0",
                "--data=" + folder.resolve("data"),
                "--config=" + folder.resolve("config.yaml"));
        command.environment().remove("ROWHOME_TOKEN");
        server = command.redirectError(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
                .start();
        api = server.inputReader()
                        .lines()
                        .filter(line -> line.contains("address"))
                        .findFirst()
                        .map(line -> field(line, "address"))
                        .orElseThrow()
                + "/api/v1/cities";
    }

    private void takeReferencePictures() throws Exception {
        for (int i = 0; i < 24; i++) {
            String look = "yaw=" + (45 + i % 4 * 90) + "&time=" + (i % 3 == 0 ? "night" : "15:00");
            views.add("preview.png?" + look + "&pan=" + (i * 97 - 1000) + "," + (i * 31 - 300));
            views.add("tiles/5/" + (5 + i % 6) + "/" + (3 + i / 6) + ".png?" + look);
        }
        for (int seed = 0; seed < SEEDS; seed++) {
            cities.add(field(text(send("POST", "?wait=true&seed=" + seed, extract)), "id"));
            for (String view : views) {
                HttpResponse<byte[]> picture = send("GET", "/" + cities.get(seed) + "/" + view, null);
                expect(picture, 200);
                expected.put(cities.get(seed) + "/" + view, picture.body());
            }
        }
    }

    private void load(int seconds) throws Exception {
        long end = System.nanoTime() + seconds * 1_000_000_000L;
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        for (int client = 0; client < CLIENTS; client++) {
            Random random = new Random(client);
            clients.execute(() -> {
                while (System.nanoTime() < end) {
                    try {
                        act(random);
                    } catch (IOException | InterruptedException | RuntimeException e) {
                        faults.add("no proper answer: " + e);
                    }
                }
            });
        }
        long[] peakMegabytes = new long[5];
        for (long left; (left = end - System.nanoTime()) > 0; Thread.sleep(500)) {
            int fifth = (int) Math.max(0, 4 - left * 5 / (seconds * 1_000_000_000L));
            Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", "" + server.pid()).start();
            peakMegabytes[fifth] = Math.max(
                    peakMegabytes[fifth],
                    Long.parseLong(ps.inputReader().readLine().strip()) / 1024);
        }
        clients.shutdown();
        clients.awaitTermination(5, TimeUnit.MINUTES);
        System.out.println("Answers by status: " + new TreeMap<>(answers));
        System.out.println("Peak resident MB in each fifth of the run: " + Arrays.toString(peakMegabytes));
        if (peakMegabytes[4] > peakMegabytes[2] * ALLOWED_GROWTH) {
            faults.add("memory grew by over a tenth between the middle and the end");
        }
    }

    private void act(Random random) throws IOException, InterruptedException {
        String city = cities.get(random.nextInt(SEEDS));
        int kind = random.nextInt(100);
        if (kind < 60) {
            checkPicture(city + "/" + views.get(random.nextInt(views.size())));
        } else if (kind < 75) {
            expect(
                    send(
                            "GET",
                            "/" + city + "/preview.png?size=320x180&yaw=" + random.nextInt(360) + "&time="
                                    + random.nextInt(24),
                            null),
                    200,
                    429);
        } else if (kind < 96) {
            expect(send("GET", "/" + city + "/" + BAD_PATHS.get(random.nextInt(BAD_PATHS.size())), null), 400, 404);
        } else {
            byte[] body = kind < 98 ? Arrays.copyOf(extract, 1 + random.nextInt(9999)) : extract;
            HttpResponse<byte[]> upload =
                    send("POST", "?seed=" + nextSeed.incrementAndGet() + "&wait=" + random.nextBoolean(), body);
            expect(upload, 200, 202, 429);
            if (upload.statusCode() != 429) {
                String id = field(text(upload), "id");
                expect(send("GET", "/" + id + "/preview.png?size=160x90", null), 200, 409, 429);
                expect(send("DELETE", "/" + id, null), 204);
            }
        }
    }

    private void checkPicture(String path) throws IOException, InterruptedException {
        HttpResponse<byte[]> picture = send("GET", "/" + path, null);
        expect(picture, 200, 429);
        if (picture.statusCode() == 200 && !Arrays.equals(picture.body(), expected.get(path))) {
            faults.add("a wrong picture for " + path);
        }
    }

    private void kill(int times) throws Exception {
        Set<String> ready = ConcurrentHashMap.newKeySet();
        Random random = new Random(times);
        for (int round = 0; round < times; round++) {
            int before = ready.size();
            CompletableFuture<Void> uploader = CompletableFuture.runAsync(() -> uploadUntilKilled(ready));
            // However slow the machine, each kill has a new city to lose.
            for (long end = System.nanoTime() + PATIENCE.toNanos();
                    ready.size() == before && System.nanoTime() < end; ) {
                Thread.sleep(10);
            }
            if (ready.size() == before) {
                faults.add("no city became ready before a kill");
            }
            Thread.sleep(random.nextInt(1500));
            server.destroyForcibly().waitFor();
            uploader.join();
            start();
            for (String id : ready) {
                expect(send("GET", "/" + id + "/position", null), 200);
            }
            checkPicture(cities.get(round % SEEDS) + "/" + views.get(round % views.size()));
        }
        for (Matcher id = Pattern.compile("\"id\":\"(\\w+)\"").matcher(text(send("GET", "", null))); id.find(); ) {
            // The stream ends when the job does, so one that was neither resumed nor failed times out here.
            expect(send("GET", "/" + id.group(1) + "/events", null), 200);
        }
        System.out.println(times + " kills; " + ready.size() + " cities were reported ready between them");
    }

    private void uploadUntilKilled(Set<String> ready) {
        try {
            while (server.isAlive()) {
                String city = text(send("POST", "?wait=true&seed=" + nextSeed.incrementAndGet(), extract));
                if (city.contains("\"status\":\"ready\"")) {
                    ready.add(field(city, "id"));
                }
            }
        } catch (IOException | InterruptedException killed) {
            return;
        }
    }

    private HttpResponse<byte[]> send(String method, String path, byte[] body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(api + path))
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        try {
            return http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                    .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(method + " " + path + ": " + e, e);
        }
    }

    private void expect(HttpResponse<byte[]> answer, int... statuses) {
        answers.computeIfAbsent(answer.statusCode(), _ -> new LongAdder()).increment();
        if (IntStream.of(statuses).noneMatch(status -> status == answer.statusCode())) {
            faults.add(answer.statusCode() + " for " + answer.request());
        }
    }

    private static String text(HttpResponse<byte[]> answer) {
        return new String(answer.body(), StandardCharsets.UTF_8);
    }

    private static String field(String json, String name) {
        return Pattern.compile("\"" + name + "\" ?: ?\"([^\"]*)")
                .matcher(json)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
