package org.rowhome.renderer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.scene.Modeller;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;

/** Prints the rows of {@code scripts/benchmarks/frames}. */
public final class FrameBenchmark {
    private static final int FRAMES = Integer.getInteger("frames", 60);

    private final Map<String, List<Double>> laps = new LinkedHashMap<>();
    private final Renderer renderer = new Renderer(Modeller.STANDARD, this::lap);
    private boolean following;
    private boolean lapping;
    private long lapStart;

    private FrameBenchmark() {}

    /** Takes the reference and a city without a street grid, as {@code .city} files, and perhaps the names of some rows. */
    public static void main(String[] args) {
        City reference = CityFile.open(Path.of(args[0]));
        City winding = CityFile.open(Path.of(args[1]));
        Map<String, String> street = Map.of("at", "Spruce & 11th");
        try (GlContext _ = GlContext.openHeadless()) {
            FrameBenchmark bench = new FrameBenchmark();
            IntFunction<Map<String, Object>> walk =
                    frame -> Map.of("pan", 2 * (frame % 100) + "," + frame % 100, "clock", frame / 60.0);
            Map<String, Consumer<String>> rows = new LinkedHashMap<>();
            rows.put("street", name -> bench.row(name, reference, street, walk));
            rows.put("street, as the viewer draws it", name -> bench.row(name, reference, street, walk));
            rows.put("towers", name -> bench.row(name, reference, Map.of("at", "Market & 13th"), walk));
            rows.put("park", name -> bench.row(name, reference, Map.of("at", "Washington Square"), walk));
            rows.put(
                    "night rain",
                    name -> bench.row(
                            name, reference, Map.of("at", "Market & 11th", "time", "night", "weather", "rain"), walk));
            rows.put(
                    "density 4",
                    name -> bench.row(name, reference, Map.of("at", "Spruce & 11th", "density", "4"), walk));
            rows.put(
                    "density 1",
                    name -> bench.row(name, reference, Map.of("at", "Spruce & 11th", "density", "1"), walk));
            rows.put(
                    "free spin",
                    name -> bench.row(name, reference, street, frame -> Map.of("yaw", 45.5 + frame * 1.5)));
            rows.put("no grid", name -> bench.row(name, winding, Map.of(), walk));
            rows.put(
                    "new places",
                    name -> bench.row(
                            name,
                            reference,
                            Map.of(),
                            frame -> Map.of(
                                    "at", (39.9440 + frame / 20 * 0.0005) + "," + (-75.1620 + frame % 20 * 0.0006))));
            rows.keySet().removeIf(name -> args.length > 2 && !name.matches(args[2]));
            rows.forEach((name, row) -> row.accept(name));
        }
    }

    private void row(String name, City city, Map<String, String> options, IntFunction<Map<String, Object>> motion) {
        IntFunction<Shot> shots = frame -> {
            Map<String, String> all = new HashMap<>(options);
            motion.apply(frame).forEach((option, value) -> all.put(option, value.toString()));
            return ShotOptions.parse(all);
        };
        following = name.endsWith("as the viewer draws it");
        run(city, shots, 0);
        List<Double> full = run(city, shots, 1);
        List<Double> flat = run(city, frame -> shots.apply(frame).with("debug", "normals"), 1);
        laps.clear();
        lapping = true;
        run(city, shots, 2);
        lapping = false;
        String passes = laps.entrySet().stream()
                .filter(pass -> mean(pass.getValue()) >= 0.05)
                .map(pass -> String.format(Locale.ROOT, "%s %.1f", pass.getKey(), mean(pass.getValue())))
                .collect(Collectors.joining(", "));
        System.out.printf(
                Locale.ROOT,
                "Frame, %s | %.1f ms | p95 %.1f ms | flat-shaded %.1f ms; means: %s%n",
                name,
                share(full, 0.5),
                share(full, 0.95),
                share(flat, 0.5),
                passes);
    }

    private List<Double> run(City city, IntFunction<Shot> shots, int round) {
        List<Double> times = new ArrayList<>();
        for (int frame = round * FRAMES; frame < (round + 1) * FRAMES; frame++) {
            lapStart = System.nanoTime();
            Staging staging = Staging.of(city, shots.apply(frame));
            lap("staging");
            long start = System.nanoTime();
            if (following) {
                renderer.follow(staging);
            } else {
                renderer.draw(staging, staging.camera().canvas());
            }
            lap("reading");
            times.add((System.nanoTime() - start) / 1e6);
        }
        return times;
    }

    private void lap(String pass) {
        if (lapping) {
            org.lwjgl.opengl.GL33C.glFinish();
            long now = System.nanoTime();
            laps.computeIfAbsent(pass, _ -> new ArrayList<>()).add((now - lapStart) / 1e6);
            lapStart = now;
        }
    }

    private static double mean(List<Double> times) {
        return times.stream().mapToDouble(Double::doubleValue).sum() / FRAMES;
    }

    private static double share(List<Double> times, double share) {
        return times.stream().sorted().toList().get((int) (times.size() * share));
    }
}
