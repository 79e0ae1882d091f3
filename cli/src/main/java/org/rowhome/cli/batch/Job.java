package org.rowhome.cli.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.cli.export.ExportOptions;
import org.rowhome.ingest.projection.GeoBox;

/**
 * One output of a batch.
 *
 * @param output from the batch's folder, with forward slashes
 * @param options of the shot or the export, as they are typed
 * @param export null for a shot
 */
public record Job(
        String output,
        Source source,
        SortedMap<String, String> options,
        @Nullable ExportOptions export) {
    static final String BBOX = "bbox";

    /**
     * What a city is made from. Jobs with equal sources share the city.
     *
     * @param fetch a {@code bbox} or a {@code place}; empty if there are files
     */
    public record Source(
            String name, List<Path> files, SortedMap<String, String> fetch, SortedMap<String, String> options) {}

    /** What an export selects of a city that is already generated; null for all of it. */
    @Nullable
    GeoBox part() {
        String bbox = options.get(BBOX);
        return bbox == null ? null : GenerateOptions.parse(Map.of(BBOX, bbox)).bbox();
    }

    boolean isGif() {
        return output.toLowerCase(Locale.ROOT).endsWith(".gif");
    }

    boolean isTiles() {
        return export != null && export.format() == ExportOptions.Format.TILES;
    }
}
