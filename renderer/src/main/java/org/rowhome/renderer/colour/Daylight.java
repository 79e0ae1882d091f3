package org.rowhome.renderer.colour;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rowhome.renderer.shot.Conditions;

/** The colour of a surface in each {@link Lighting} under one sky, from {@code config/light/skies.properties}. */
final class Daylight {
    private static final Properties SKIES = load();

    private final Grade sun;
    private final Grade shade;
    private final Grade weatherInSun;
    private final Grade weatherInShade;
    private final List<Grade> lamps = Stream.of("lamp.edge", "lamp.middle", "lamp.heart")
            .map(Daylight::grade)
            .toList();
    private final Grade indoors = grade("lamp.room");
    private final double lampShare;
    private final int background;

    Daylight(double sunDegrees, boolean morning, Conditions.Weather weather) {
        List<String> skies = List.of("night", morning ? "dawn" : "dusk", "golden", "day");
        int upper = 1;
        while (upper < skies.size() - 1 && degrees(skies.get(upper)) < sunDegrees) {
            upper++;
        }
        String low = skies.get(upper - 1);
        String high = skies.get(upper);
        double share = Math.clamp((sunDegrees - degrees(low)) / (degrees(high) - degrees(low)), 0, 1);

        shade = grade(low + ".shade").towards(grade(high + ".shade"), share);
        Grade direct = grade(low + ".sun").towards(grade(high + ".sun"), share);
        // Clouds take the warmth out of a low sun.
        sun = weather == Conditions.Weather.RAIN || weather == Conditions.Weather.SNOW
                ? direct.towards(shade, 0.45)
                : direct;
        background = Grade.rgb(colours(low + ".background")
                .getFirst()
                .lerp(colours(high + ".background").getFirst(), share));
        String name = weather.name().toLowerCase(Locale.ROOT);
        // The night is dark enough already.
        double daytime = Math.clamp(shade.factors().y() * 1.5, 0.35, 1);
        weatherInSun =
                weather == Conditions.Weather.CLEAR ? Grade.NONE : Grade.NONE.towards(grade(name + ".sun"), daytime);
        weatherInShade =
                weather == Conditions.Weather.CLEAR ? Grade.NONE : Grade.NONE.towards(grade(name + ".shade"), daytime);
        lampShare = Math.min(1, 1.45 * (1 - shade.factors().y()));
    }

    static List<Vector3d> colours(String key) {
        return Pattern.compile(" ")
                .splitAsStream(setting(key))
                .map(hex -> Grade.channels(Integer.parseInt(hex, 16)))
                .toList();
    }

    int background() {
        return background;
    }

    int lit(Vector3dc colour, Lighting lighting) {
        return Grade.rgb(
                switch (lighting) {
                    case EMITTED -> colour;
                    case INDOORS -> indoors.apply(colour);
                    case SUN -> weatherInSun.apply(sun.apply(colour));
                    case SHADE -> weatherInShade.apply(shade.apply(colour));
                    case LAMP_EDGE, LAMP_MIDDLE, LAMP_HEART ->
                        shade.towards(sun, 0.5)
                                .apply(colour)
                                .fma(
                                        lampShare,
                                        lamps.get(lighting.compareTo(Lighting.LAMP_EDGE))
                                                .apply(colour));
                });
    }

    private static double degrees(String sky) {
        return Double.parseDouble(setting(sky + ".sun-degrees"));
    }

    private static Grade grade(String key) {
        return Grade.parse(setting(key));
    }

    private static String setting(String key) {
        return Objects.requireNonNull(SKIES.getProperty(key), key);
    }

    private static Properties load() {
        try (InputStream in =
                Objects.requireNonNull(Daylight.class.getResourceAsStream("/config/light/skies.properties"))) {
            Properties skies = new Properties();
            skies.load(in);
            return skies;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
