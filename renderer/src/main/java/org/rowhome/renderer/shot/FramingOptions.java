package org.rowhome.renderer.shot;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.GeoBox;

/** The options that fill {@link Framing}. */
final class FramingOptions {
    private static final int LONGEST_TITLE = 60;

    private static final Option<Boolean> FIT = new Option<>(
            "fit",
            Option.SWITCH,
            "false",
            "Frames the whole city, at the highest density that fits the canvas.",
            Parsers::onOrOff);
    private static final Option<GeoBox> FRAME = new Option<>(
            "frame", "W,S,E,N", null, "Frames a box, at the highest density that fits the canvas.", Parsers::geoBox);
    private static final Option<String> ONLY = new Option<>(
            "only",
            "building|block|ID",
            null,
            "Draws and frames only the building or the block at 'at', or a building such as way/123.",
            text -> {
                Parsers.require(
                        text.matches("(?i)building|block|(way/|relation/)?-?\\d{1,18}"),
                        "building, block, or an id such as way/123");
                return text.toLowerCase(Locale.ROOT);
            });
    private static final Option<Integer> BACKGROUND =
            new Option<>("background", "transparent|RRGGBB", null, "What shows where there is no city.", text -> {
                Parsers.require(
                        text.matches("(?i)transparent|#?[0-9a-f]{6}"), "transparent or a colour such as f4ead5");
                return text.equalsIgnoreCase("transparent")
                        ? 0
                        : 0xFF000000 | Integer.parseInt(text.replace("#", ""), 16);
            });
    private static final Option<Boolean> LABELS =
            new Option<>("labels", Option.SWITCH, null, "Writes street names; on with fit or frame.", Parsers::onOrOff);
    private static final Option<Boolean> CREDIT = new Option<>(
            "credit", Option.SWITCH, null, "Writes the OpenStreetMap credit; on with fit or frame.", Parsers::onOrOff);

    private static final Option<String> TITLE =
            new Option<>("title", "TEXT", null, "Writes a heading in the top left corner.", text -> {
                Parsers.require(
                        text.length() <= LONGEST_TITLE && PixelFont.canDraw(text),
                        "up to " + LONGEST_TITLE + " Latin letters, digits and punctuation marks");
                return text;
            });

    static final List<Option<?>> OPTIONS = List.of(FIT, FRAME, ONLY, BACKGROUND, LABELS, CREDIT, TITLE);

    private FramingOptions() {}

    static Framing parse(Map<String, String> values, boolean northUp) {
        GeoBox frame = FRAME.find(values).orElse(null);
        String only = ONLY.find(values).orElse(null);
        boolean fit = FIT.get(values);
        if (frame != null && (fit || only != null)) {
            throw new OptionException(FRAME.name(), "cannot be used with " + (fit ? FIT : ONLY).name());
        }
        boolean overview = only == null && (fit || frame != null);
        return new Framing(
                northUp,
                fit,
                frame,
                only,
                BACKGROUND.find(values).orElse(null),
                LABELS.find(values).orElse(overview),
                CREDIT.find(values).orElse(overview),
                TITLE.find(values).orElse(null));
    }
}
