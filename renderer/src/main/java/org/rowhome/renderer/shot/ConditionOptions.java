package org.rowhome.renderer.shot;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;

/** The options that fill {@link Conditions}. */
final class ConditionOptions {
    private static final Pattern CLOCK_TIME = Pattern.compile("(\\d{1,2})(?::([0-5]\\d))? ?(am|pm)?");
    private static final Map<String, Conditions.Time> NAMED_TIMES = Map.of(
            "dawn", new Conditions.Time(6, 1.0),
            "noon", new Conditions.Time(12, null),
            "golden", new Conditions.Time(18, 9.0),
            "dusk", new Conditions.Time(18, -2.0),
            "night", new Conditions.Time(22.5, null));

    private static final Option<Conditions.Time> TIME = new Option<>(
            "time",
            "HH:MM",
            "15:00",
            "Local solar time, or dawn, noon, golden, dusk or night.",
            ConditionOptions::time);
    private static final Option<Conditions.Season> SEASON = new Option<>(
            "season",
            "spring|summer|autumn|winter",
            "summer",
            "Sets the sun's path and the leaves; snow makes it winter unless it is given.",
            Parsers.oneOf(Conditions.Season.class));
    private static final Option<Conditions.Weather> WEATHER = new Option<>(
            "weather",
            "clear|cloudy|rain|snow",
            "clear",
            "Clouds cast shadows, rain wets the street and snow settles.",
            Parsers.oneOf(Conditions.Weather.class));
    private static final Option<Boolean> FIREWORKS = new Option<>(
            "fireworks", Option.SWITCH, "false", "Lets off fireworks above the subject.", Parsers::onOrOff);
    private static final Option<Boolean> FIRE = new Option<>(
            "fire", Option.SWITCH, "false", "Lights a fire in a drum where the subject stands.", Parsers::onOrOff);
    private static final Option<Integer> FPS =
            new Option<>("fps", "12|16", "12", "How often foliage, water and characters change each second.", text -> {
                Parsers.require(text.matches("12|16"), "12 or 16");
                return Integer.parseInt(text);
            });

    static final List<Option<?>> OPTIONS = List.of(TIME, SEASON, WEATHER, FIREWORKS, FIRE, FPS);

    private ConditionOptions() {}

    static Conditions parse(Map<String, String> values) {
        Conditions.Weather weather = WEATHER.get(values);
        Conditions.Season season = weather == Conditions.Weather.SNOW && !values.containsKey(SEASON.name())
                ? Conditions.Season.WINTER
                : SEASON.get(values);
        return new Conditions(
                TIME.get(values), season, weather, FIREWORKS.get(values), FIRE.get(values), FPS.get(values));
    }

    private static Conditions.Time time(String text) {
        String expected = "a time from 00:00 to 24:00, or dawn, noon, golden, dusk or night";
        Conditions.Time named = NAMED_TIMES.get(text.toLowerCase(Locale.ROOT));
        if (named != null) {
            return named;
        }
        Matcher time = CLOCK_TIME.matcher(text.toLowerCase(Locale.ROOT));
        Parsers.require(time.matches(), expected);
        int hour = Integer.parseInt(time.group(1));
        if (time.group(3) != null) {
            Parsers.require(hour >= 1 && hour <= 12, expected);
            hour = hour % 12 + (time.group(3).equals("pm") ? 12 : 0);
        }
        double hours = hour + (time.group(2) == null ? 0 : Integer.parseInt(time.group(2)) / 60.0);
        Parsers.require(hours <= 24, expected);
        return new Conditions.Time(hours, null);
    }
}
