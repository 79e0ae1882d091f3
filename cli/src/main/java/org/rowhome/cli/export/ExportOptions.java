package org.rowhome.cli.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Layers;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.export.GeoJsonExport;
import org.rowhome.citygen.export.GlbExport;
import org.rowhome.citygen.export.GodotExport;
import org.rowhome.citygen.export.Selection;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.renderer.tiles.TilePyramid;

/**
 * How a city is exported.
 *
 * @param look the shot options of tiles, as they are typed
 */
public record ExportOptions(Format format, Detail detail, int maxZoom, Map<String, String> look) {
    /** What is written. */
    public enum Format {
        GLB,
        GEOJSON,
        GODOT,
        TILES;

        public boolean isFolder() {
            return this == GODOT || this == TILES;
        }

        /** The options that mean something for it. */
        public List<Option<?>> options() {
            return switch (this) {
                case GLB, GODOT -> List.of(FORMAT, DETAIL);
                case GEOJSON -> List.of(FORMAT);
                case TILES ->
                    Stream.concat(Stream.of(FORMAT, MAX_ZOOM), TilePyramid.OPTIONS.stream())
                            .toList();
            };
        }

        /** The one that is named, or else that the output's name ends in. */
        public static Format of(String output, Map<String, String> values) {
            Optional<Format> named = FORMAT.find(values);
            Optional<Format> byEnding = Stream.of(GLB, GEOJSON)
                    .filter(format -> output.toUpperCase(Locale.ROOT).endsWith("." + format))
                    .findFirst();
            Format format = named.or(() -> byEnding)
                    .orElseThrow(() -> new OptionException(
                            "output",
                            "expected a name that ends in .glb or .geojson, or a folder with the format godot or tiles, not '"
                                    + output + "'"));
            if (format.isFolder() ? byEnding.isPresent() : !byEnding.equals(Optional.of(format))) {
                throw new OptionException(
                        "output",
                        "'" + output + "' is no name for the format "
                                + format.name().toLowerCase(Locale.ROOT));
            }
            return format;
        }
    }

    private static final Option<Format> FORMAT = new Option<>(
            "format",
            "glb|geojson|godot|tiles",
            null,
            "By default the output's ending; godot and tiles write a folder.",
            Parsers.oneOf(Format.class));
    private static final Option<Detail> DETAIL = new Option<>(
            "detail", "low|medium|high", "high", "How much a GLB or Godot export holds.", Parsers.oneOf(Detail.class));
    private static final Option<Long> MAX_ZOOM = new Option<>(
            "max-zoom",
            "N",
            null,
            "The last zoom of tiles; by default the one with 16 texels per metre.",
            Parsers.wholeNumber(0, 30));

    /** Of all formats together. */
    public static List<Option<?>> options() {
        return Stream.of(Format.values())
                .flatMap(format -> format.options().stream())
                .distinct()
                .toList();
    }

    public static ExportOptions parse(String output, Map<String, String> values) {
        Format format = Format.of(output, values);
        Option.refuseUnknown(values, format.options());
        Map<String, String> look = new TreeMap<>(values);
        look.keySet().removeAll(Set.of(FORMAT.name(), DETAIL.name(), MAX_ZOOM.name()));
        if (format == Format.TILES) {
            ShotOptions.parse(look);
        }
        return new ExportOptions(
                format,
                DETAIL.get(values),
                MAX_ZOOM.find(values).map(Long::intValue).orElse(Integer.MAX_VALUE),
                look);
    }

    /** Those that {@link #write} reads. */
    public Layers layers() {
        return format == Format.GEOJSON ? Layers.ALL : detail.hasProps() ? Layers.FURNISHED : Layers.BUILT;
    }

    /** Writes any format but tiles, which {@link TileSite} draws. */
    public void write(City city, @Nullable GeoBox bbox, Path output) {
        switch (format) {
            case GLB -> AtomicFile.write(output, out -> GlbExport.write(city, detail, bbox, out));
            case GEOJSON -> AtomicFile.write(output, out -> GeoJsonExport.write(new Selection(city, bbox), out));
            case GODOT -> GodotExport.write(new Selection(city, bbox), detail, output);
            case TILES -> throw new IllegalStateException("tiles need a studio");
        }
    }
}
