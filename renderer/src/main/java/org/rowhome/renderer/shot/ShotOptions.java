package org.rowhome.renderer.shot;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.sim.ViewAngle;

/** The names, defaults and validation of a shot, for flags, HTTP parameters and batch files alike. */
public final class ShotOptions {
    /** The most times that the density can be halved. */
    public static final int MAX_LEVEL = 14;

    private static final int MAX_SIDE = 16_384;
    private static final int MAX_PAN = 10_000_000;
    static final int MAX_CLOCK_SECONDS = 1_000_000;
    private static final int MAX_DURATION_SECONDS = 60;
    private static final String NORTH = "north";
    private static final Pattern WIDTH_BY_HEIGHT = Pattern.compile("(\\d{1,5}) ?[xX×] ?(\\d{1,5})");

    private static final Option<String> AT = new Option<>(
            "at",
            "PLACE",
            null,
            "LAT,LON or a corner such as 'Spruce & 11th'; by default a lively corner near the centre.",
            text -> text);
    private static final Option<Shot.Pan> PAN = new Option<>(
            "pan",
            "DX,DY",
            "0,0",
            "Moves the camera, not the subject, by canvas pixels right and down.",
            ShotOptions::pan);
    private static final Option<Double> YAW = new Option<>(
            "yaw",
            "DEG",
            "45",
            "Where the camera stands: 0 is the street grid's south, 90 its east; north puts true north at the top.",
            ShotOptions::yaw);
    private static final Option<Double> PITCH =
            new Option<>("pitch", "DEG", "30", "How far the camera looks down, from 10 to 90.", Parsers.number(10, 90));
    private static final Option<Shot.Size> SIZE =
            new Option<>("size", "WxH", "640x360", "The canvas, in pixels.", ShotOptions::size);
    private static final Option<Long> SCALE = new Option<>(
            "scale", "N", "1", "Enlarges each canvas pixel by a whole number.", Parsers.wholeNumber(1, 16));
    private static final Option<Integer> DENSITY =
            new Option<>("density", "N", "16", "Texels per metre: 16, 8, 4, 2, 1, 0.5 and so on.", ShotOptions::level);
    private static final Option<Shot.Cutaway> CUTAWAY = new Option<>(
            "cutaway",
            "auto|on|off",
            "auto",
            "Cuts the blocks that hide the subject down to stubs; auto does so at density 16.",
            Parsers.oneOf(Shot.Cutaway.class));
    private static final Option<Boolean> LIFE =
            new Option<>("life", Option.SWITCH, "true", "People and vehicles.", Parsers::onOrOff);
    private static final Option<Double> CLOCK =
            new Option<>("clock", "SECONDS", "0", "The animation's time.", Parsers.number(0, MAX_CLOCK_SECONDS));
    private static final Option<Double> DURATION = new Option<>(
            "duration",
            "SECONDS",
            "0",
            "The length of an animated GIF, up to " + MAX_DURATION_SECONDS + ".",
            Parsers.number(0, MAX_DURATION_SECONDS));

    static final Option<Boolean> INSIDE = new Option<>(
            "inside", Option.SWITCH, "false", "Stands in the room, shop or subway station at 'at'.", Parsers::onOrOff);

    private static final Option<Boolean> SMOOTH_CAMERA = new Option<>(
            "smooth-camera",
            Option.SWITCH,
            null,
            "Slides an enlarged picture by the fraction of its pan; on in the viewer.",
            Parsers::onOrOff);

    public static final List<Option<?>> OPTIONS = Stream.of(
                    List.<Option<?>>of(AT, PAN, SMOOTH_CAMERA, YAW, PITCH, SIZE, SCALE, DENSITY, CUTAWAY, INSIDE),
                    FramingOptions.OPTIONS,
                    ConditionOptions.OPTIONS,
                    List.<Option<?>>of(LIFE, CLOCK, DURATION),
                    FinishOptions.OPTIONS)
            .flatMap(List::stream)
            .toList();

    private ShotOptions() {}

    /** Throws an {@link OptionException} that names the first unknown or unusable option. */
    public static Shot parse(Map<String, String> values) {
        Option.refuseUnknown(values, OPTIONS);
        if (INSIDE.get(values) && FramingOptions.parse(values, false).isFramed()) {
            throw new OptionException(INSIDE.name(), "cannot be used with fit, frame or only");
        }

        Shot.Size size = SIZE.get(values);
        int scale = SCALE.get(values).intValue();
        if (Math.max(size.width(), size.height()) * scale > MAX_SIDE) {
            throw new OptionException(SCALE.name(), "the picture would be over " + MAX_SIDE + " pixels a side");
        }
        return new Shot(
                Collections.unmodifiableMap(new TreeMap<>(values)),
                AT.find(values).orElse(null),
                PAN.get(values),
                SMOOTH_CAMERA.find(values).orElse(null),
                new ViewAngle(YAW.get(values), PITCH.get(values)),
                size,
                scale,
                DENSITY.get(values),
                CUTAWAY.get(values),
                FramingOptions.parse(
                        values, values.getOrDefault(YAW.name(), "").strip().equalsIgnoreCase(NORTH)),
                ConditionOptions.parse(values),
                FinishOptions.parse(values),
                LIFE.get(values),
                CLOCK.get(values),
                DURATION.get(values));
    }

    /** North counts as 0 until {@link Shot#facing} knows the city. */
    private static double yaw(String text) {
        String expected = "a number from -360 to 360, or north";
        double yaw = text.equalsIgnoreCase(NORTH) ? 0 : Parsers.numbers(text, 1, expected)[0];
        Parsers.require(Math.abs(yaw) <= 360, expected);
        return yaw;
    }

    private static Shot.Pan pan(String text) {
        String expected = "DX,DY in pixels, each at most " + MAX_PAN;
        double[] pair = Parsers.numbers(text, 2, expected);
        Parsers.require(Math.abs(pair[0]) <= MAX_PAN && Math.abs(pair[1]) <= MAX_PAN, expected);
        return new Shot.Pan(pair[0], pair[1]);
    }

    private static Shot.Size size(String text) {
        String expected = "WIDTHxHEIGHT, each from 1 to " + MAX_SIDE;
        Matcher sides = WIDTH_BY_HEIGHT.matcher(text);
        Parsers.require(sides.matches(), expected);
        Shot.Size size = new Shot.Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        Parsers.require(
                Math.min(size.width(), size.height()) >= 1 && Math.max(size.width(), size.height()) <= MAX_SIDE,
                expected);
        return size;
    }

    private static int level(String text) {
        String expected = "16 or one of its halvings, such as 8, 1 or 0.25";
        double halvings = Grid.TEXELS_PER_METRE / Parsers.numbers(text, 1, expected)[0];
        int level = Math.getExponent(halvings);
        Parsers.require(level >= 0 && level <= MAX_LEVEL && halvings == 1 << level, expected);
        return level;
    }
}
