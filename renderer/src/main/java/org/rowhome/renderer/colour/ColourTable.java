package org.rowhome.renderer.colour;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SeasonalRamp;
import org.rowhome.citygen.style.Style;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.renderer.shot.Finish;

/**
 * The palette of a moment, and the entry for each step of each ramp in each light. It depends on the style and the mood,
 * never on what is in view. Entry 0 is the background, and entry 255 is left for animations.
 */
public final class ColourTable {
    private static final int FINE_STEPS = 4;
    public static final int WIDTH = (Ramp.STEPS - 1) * FINE_STEPS + 1;
    public static final int HEIGHT = Lighting.values().length * SeasonalRamp.NUMBERS;

    private static final int MAX_COLOURS = 254;
    private static final int DITHER_LEVELS = 16;

    /** How much two dithered colours' distance from each other counts against their blend. */
    private static final double NOISE_COST = 0.07;

    /** These cover most of a picture, so their colours are the last to be merged. */
    private static final Set<Integer> BROAD = Stream.of(
                    Ramp.ASPHALT, Ramp.SIDEWALK, Ramp.BRICK, Ramp.SILVER, Ramp.WHITE, Ramp.LEAF, Ramp.GRASS)
            .map(Ramp::ordinal)
            .collect(Collectors.toSet());

    private static final List<Lighting> BY_DAY = List.of(Lighting.SHADE, Lighting.SUN, Lighting.EMITTED);
    private static final List<Lighting> BY_NIGHT = List.copyOf(EnumSet.range(Lighting.SHADE, Lighting.EMITTED));

    private record Key(
            Map<String, List<String>> ramps,
            double sunDegrees,
            boolean morning,
            Conditions.Season season,
            Conditions.Weather weather,
            List<Lighting> lightings,
            boolean dithered,
            List<Integer> given,
            @Nullable Integer background) {}

    private static final Cache<Key, ColourTable> MADE =
            Caffeine.newBuilder().maximumSize(64).executor(Runnable::run).build();

    private final Palette palette;
    private final List<Oklab> colours;
    private final int[] entries = new int[WIDTH * HEIGHT];

    private ColourTable(Key key) {
        Daylight daylight = new Daylight(key.sunDegrees(), key.morning(), key.weather());
        Map<Integer, Integer> rgbByEntry = new TreeMap<>();
        Map<Integer, Double> wanted = new LinkedHashMap<>();
        ramps(key).forEach((ramp, steps) -> {
            for (Lighting lighting : key.lightings()) {
                for (int column = 0; column < WIDTH; column += key.dithered() ? 1 : FINE_STEPS) {
                    int step = column / FINE_STEPS;
                    Vector3d colour = steps.get(step)
                            .lerp(
                                    steps.get(Math.min(step + 1, Ramp.STEPS - 1)),
                                    column % FINE_STEPS / (double) FINE_STEPS,
                                    new Vector3d());
                    int rgb = daylight.lit(colour, lighting);
                    rgbByEntry.put((lighting.ordinal() * SeasonalRamp.NUMBERS + ramp) * WIDTH + column, rgb);
                    wanted.merge(rgb, importance(ramp, step, lighting), Double::sum);
                }
            }
        });
        if (!key.given().isEmpty()) {
            wanted.clear();
            key.given().forEach(rgb -> wanted.put(rgb, 1.0));
        }
        List<Integer> chosen = Merger.reduce(wanted, MAX_COLOURS);
        colours = chosen.stream().map(Oklab::of).toList();
        rgbByEntry.forEach((entry, rgb) -> entries[entry] = key.dithered() ? dithered(Oklab.of(rgb)) : nearest(rgb));
        int sky = key.given().isEmpty() ? daylight.background() : chosen.get(nearest(daylight.background()) - 1);
        int background = Objects.requireNonNullElse(key.background(), 0xFF000000 | sky);
        palette = new Palette(
                Stream.concat(Stream.of(background & 0xFFFFFF), chosen.stream()).toList(), background >>> 24 == 0);
    }

    /** A lit room takes a share of the palette, so there are colours for it only while one shows. */
    public static ColourTable of(Style style, Mood mood, boolean room) {
        return MADE.get(
                new Key(
                        style.ramps(),
                        mood.sky().sunDegrees(),
                        mood.sky().morning(),
                        mood.conditions().season(),
                        mood.conditions().weather(),
                        !mood.hasLamps() ? BY_DAY : room ? List.of(Lighting.values()) : BY_NIGHT,
                        mood.finish().look() == Finish.Look.PALETTE,
                        mood.finish().palette(),
                        mood.background()),
                ColourTable::new);
    }

    public Palette palette() {
        return palette;
    }

    /** Rows of {@link #WIDTH}, as {@code shade.glsl} reads them. */
    public int[] entries() {
        return entries;
    }

    private int nearest(int rgb) {
        return 1 + Oklab.of(rgb).nearestOf(colours);
    }

    private int dithered(Oklab wanted) {
        int first = wanted.nearestOf(colours);
        Oklab base = colours.get(first);
        int best = first + 1;
        double least = wanted.squaredDistance(base);
        for (int second = 0; second < colours.size(); second++) {
            double noise = NOISE_COST * base.squaredDistance(colours.get(second));
            for (int share = 4; share <= DITHER_LEVELS / 2 && noise < least; share += 4) {
                double error = wanted.squaredDistance(base.towards(colours.get(second), share / (double) DITHER_LEVELS))
                        + noise;
                if (error < least) {
                    least = error;
                    best = (first + 1) | (second + 1) << 8 | share << 16;
                }
            }
        }
        return best;
    }

    private static double importance(int ramp, int step, Lighting lighting) {
        double ofRamp = BROAD.contains(ramp) || ramp >= Ramp.MAX_RAMPS ? 5 : 1;
        return switch (lighting) {
            case SUN -> ofRamp * (step < 2 ? 0.3 : 1);
            case INDOORS -> step < 1 ? 0.3 : 1;
            case SHADE -> ofRamp * (step > 4 ? 0.2 : 1);
            case EMITTED -> ramp == Ramp.GLOW.ordinal() ? 5 : step > 3 ? 0.05 : 0.005;
            case LAMP_EDGE, LAMP_MIDDLE, LAMP_HEART -> ofRamp * (step < 2 ? 0.05 : 0.2);
        };
    }

    private static Map<Integer, List<Vector3d>> ramps(Key key) {
        Map<Integer, List<Vector3d>> ramps = new TreeMap<>();
        key.ramps()
                .values()
                .forEach(steps -> ramps.put(
                        ramps.size(),
                        steps.stream()
                                .map(hex -> Grade.channels(Integer.parseInt(hex, 16)))
                                .toList()));
        for (SeasonalRamp ramp : SeasonalRamp.values()) {
            if (ramp == SeasonalRamp.SNOW
                    ? key.weather() == Conditions.Weather.SNOW
                    : key.season() == Conditions.Season.AUTUMN) {
                ramps.put(
                        ramp.number(),
                        Daylight.colours(
                                "ramp." + ramp.name().toLowerCase(Locale.ROOT).replace('_', '-')));
            }
        }
        switch (key.season()) {
            case AUTUMN -> ramps.put(Ramp.GRASS.ordinal(), Daylight.colours("ramp.autumn-grass"));
            case WINTER -> ramps.put(Ramp.GRASS.ordinal(), Daylight.colours("ramp.winter-grass"));
            case SPRING, SUMMER -> {}
        }
        return ramps;
    }
}
