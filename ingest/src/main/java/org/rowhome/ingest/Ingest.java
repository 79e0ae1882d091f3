package org.rowhome.ingest;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.assembly.FeatureAssembler;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.OsmFiles;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;

/** Files in, map features out. */
public final class Ingest {
    private Ingest() {}

    /**
     * Reads several files as one map.
     *
     * @param bbox the part to keep; by default the files' own bounds
     * @param origin where metres are counted from; by default the centre of the bounds
     * @throws InputException if a file cannot be read, or nothing lies within the bounds
     */
    public static CityMap read(List<Path> files, @Nullable GeoBox bbox, @Nullable LatLon origin) {
        LocalProjection.preload();
        OsmData data = new OsmData();
        files.forEach(file -> OsmFiles.read(file, data));
        String names = files.stream().map(Path::toString).collect(Collectors.joining(", "));
        GeoBox bounds = bbox != null
                ? bbox
                : data.bounds().orElseThrow(() -> new InputException(names + " has no streets or buildings"));
        CityMap map = FeatureAssembler.assemble(data, bounds, origin != null ? origin : bounds.centre());
        if (map.buildings().isEmpty() && map.ways().isEmpty() && map.areas().isEmpty()) {
            throw new InputException(names + " has no streets or buildings"
                    + (bbox == null ? "" : " inside the bbox (west,south,east,north)"));
        }
        return map;
    }
}
