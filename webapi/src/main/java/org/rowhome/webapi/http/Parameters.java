package org.rowhome.webapi.http;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.renderer.tiles.TilePyramid;

/** The query parameters of each kind of request: one list both checks them and documents them. */
enum Parameters {
    NONE,
    UPLOAD,
    SHOT,
    TILE,
    PLACES,
    POSITION,
    GLB;

    static final Option<String> NAME = new Option<>(
            "name", "TEXT", null, "What lists call the city. It has no part in the id.", Parameters::shortText);
    static final Option<String> PLACE = new Option<>(
            "place",
            "NAME",
            null,
            "A place to fetch from OpenStreetMap, when there is no body.",
            Parameters::shortText);
    static final Option<Boolean> WAIT =
            new Option<>("wait", Option.SWITCH, "false", "Answers only when the job has ended.", Parsers::onOrOff);
    static final Option<String> SEARCH = new Option<>(
            "q", "TEXT", null, "All or the start of a corner, an address or a name.", Parameters::shortText);
    static final Option<Long> LIMIT =
            new Option<>("limit", "N", "10", "The most places to return.", Parsers.wholeNumber(1, 100));
    static final Option<TilePyramid.Pixel> PIXEL = new Option<>(
            "pixel", "X,Y", null, "A pixel of the map at its last zoom. Give this or 'at'.", Parameters::pixel);
    static final Option<String> AT =
            new Option<>("at", "PLACE", null, "LAT,LON, a corner, an address or a name.", Parameters::shortText);
    static final Option<Long> ZOOM = new Option<>(
            "zoom",
            "N",
            null,
            "The zoom whose density the answer's shot has; by default the last.",
            Parsers.wholeNumber(0, 30));

    static final Option<Detail> DETAIL =
            new Option<>("detail", "low|medium|high", "high", "How much the model holds.", Parsers.oneOf(Detail.class));
    static final Option<GeoBox> BBOX =
            new Option<>("bbox", "W,S,E,N", null, "The part of the city to export.", Parsers::geoBox);

    private static final int MAX_TEXT = 200;
    private static final int MAX_PIXEL = 4_000_000;

    List<Option<?>> options() {
        return switch (this) {
            case NONE -> List.of();
            case UPLOAD -> with(GenerateOptions.OPTIONS, PLACE, NAME, WAIT);
            case SHOT -> ShotOptions.OPTIONS;
            case TILE -> TilePyramid.OPTIONS;
            case PLACES -> with(angle(), SEARCH, LIMIT);
            case POSITION -> with(angle(), PIXEL, AT, ZOOM);
            case GLB -> List.of(DETAIL, BBOX);
        };
    }

    /** The options that decide where things lie on the map. */
    static List<Option<?>> angle() {
        return TilePyramid.OPTIONS.stream()
                .filter(option -> Set.of("yaw", "pitch").contains(option.name()))
                .toList();
    }

    private static List<Option<?>> with(List<Option<?>> shared, Option<?>... own) {
        return Stream.concat(Stream.of(own), shared.stream()).toList();
    }

    private static String shortText(String text) {
        Parsers.require(!text.isEmpty() && text.length() <= MAX_TEXT, "1 to " + MAX_TEXT + " characters");
        return text;
    }

    private static TilePyramid.Pixel pixel(String text) {
        String expected = "X,Y in map pixels, each at most " + MAX_PIXEL;
        double[] pair = Parsers.numbers(text, 2, expected);
        Parsers.require(Math.abs(pair[0]) <= MAX_PIXEL && Math.abs(pair[1]) <= MAX_PIXEL, expected);
        return new TilePyramid.Pixel(pair[0], pair[1]);
    }
}
