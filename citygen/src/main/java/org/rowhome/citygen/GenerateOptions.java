package org.rowhome.citygen;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.planning.infill.InfillMode;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;

/** How a city is generated from its extracts. */
public record GenerateOptions(
        @Nullable GeoBox bbox,
        long seed,
        String style,
        InfillMode infill,
        @Nullable LatLon origin,
        @Nullable Double gridAngleDegrees) {
    private static final Option<GeoBox> BBOX = new Option<>(
            "bbox", "W,S,E,N", null, "The part of the extract to use; by default its own bounds.", Parsers::geoBox);
    private static final Option<Long> SEED = new Option<>(
            "seed",
            "N",
            "0",
            "Another seed gives other colours and details.",
            Parsers.wholeNumber(0, 999_999_999_999_999L));
    private static final Option<String> STYLE = new Option<>(
            "style", "NAME|FILE", Styles.DEFAULT, "philadelphia, old-europe or a YAML file of your own.", text -> text);
    private static final Option<InfillMode> INFILL = new Option<>(
            "infill",
            "auto|on|off",
            "auto",
            "Builds rows on unmapped land (auto), or on every free frontage (on).",
            Parsers.oneOf(InfillMode.class));
    private static final Option<LatLon> ORIGIN = new Option<>(
            "origin", "LAT,LON", null, "The plan's origin; give cities the same one to line them up.", Parsers::latLon);
    private static final Option<Double> GRID_ANGLE = new Option<>(
            "grid-angle",
            "DEG",
            null,
            "The street grid's bearing, clockwise from north; by default it is measured.",
            Parsers.number(-360, 360));

    public static final List<Option<?>> OPTIONS = List.of(BBOX, SEED, STYLE, INFILL, ORIGIN, GRID_ANGLE);

    public static GenerateOptions parse(Map<String, String> values) {
        Option.refuseUnknown(values, OPTIONS);
        return new GenerateOptions(
                BBOX.find(values).orElse(null),
                SEED.get(values),
                STYLE.get(values),
                INFILL.get(values),
                ORIGIN.find(values).orElse(null),
                GRID_ANGLE.find(values).orElse(null));
    }

    public static GenerateOptions defaults() {
        return parse(Map.of());
    }
}
