package org.rowhome.ingest;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.assembly.FeatureAssembler;
import org.rowhome.ingest.assembly.Framing;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.osm.Limits;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.OsmFiles;
import org.rowhome.ingest.osm.Positions;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;

/** Files in, map features out. */
public final class Ingest {
    private Ingest() {}

    /**
     * Reads several files as one map.
     *
     * @param bbox the part to keep; by default the files' own bounds, or else what is built up
     * @param origin where metres are counted from; by default the centre of the bounds
     * @throws InputException if a file cannot be read, is past a limit, or has nothing within the bounds
     */
    public static CityMap read(List<Path> files, @Nullable GeoBox bbox, @Nullable LatLon origin) {
        if (bbox != null) {
            Limits.requireNarrow(bbox);
        }
        LocalProjection.preload();
        OsmData data = OsmFiles.read(files, bbox);
        GeoBox bounds = bbox != null ? bbox : Framing.of(data).orElseThrow(() -> nothingIn(files, data, null));
        Limits.requireNarrow(bounds);
        CityMap map = FeatureAssembler.assemble(data, bounds, origin != null ? origin : bounds.centre());
        if (map.buildings().isEmpty() && map.ways().isEmpty() && map.areas().isEmpty()) {
            throw nothingIn(files, data, bounds);
        }
        return map;
    }

    private static InputException nothingIn(List<Path> files, OsmData data, @Nullable GeoBox bounds) {
        String problem =
                files.stream().map(Path::toString).collect(Collectors.joining(", ")) + " has no streets or buildings";
        List<Way> ways = data.ways();
        if (!ways.isEmpty()
                && ways.stream()
                        .flatMapToLong(way -> Arrays.stream(data.positions(way)))
                        .allMatch(at -> at == Positions.MISSING)) {
            return new InputException(
                    problem + ": its ways come without their nodes; end an Overpass query with 'out geom;'");
        }
        String skipped = data.notices().byReason().entrySet().stream()
                .map(notice -> "; " + notice.getKey() + " (" + notice.getValue().getFirst()
                        + (notice.getValue().size() > 1 ? " and others)" : ")"))
                .collect(Collectors.joining());
        if (bounds == null) {
            return new InputException(problem + skipped);
        }
        return new InputException(problem + " inside " + bounds.text() + " (west,south,east,north)"
                + Framing.of(data)
                        .filter(own -> !own.equals(bounds))
                        .map(own -> "; it covers " + own.text())
                        .orElse("") + skipped);
    }
}
