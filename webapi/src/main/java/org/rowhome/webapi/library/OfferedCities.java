package org.rowhome.webapi.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.InputException;

/** The cities that the service is started with: those named on the command line, or else the sample. */
final class OfferedCities {
    private OfferedCities() {}

    static List<Entry> of(List<Path> files, DataFolder data) {
        try {
            if (files.isEmpty()) {
                return List.of(entry("sample", "Spruce Street sample", sample(data), data));
            }
            Map<String, Entry> byId = new LinkedHashMap<>();
            for (Path file : files) {
                String name = String.valueOf(file.getFileName())
                        .replaceFirst("(?i)(\\.(city|osm|pbf|xml|json|gz|bz2))+$", "");
                String id = name.replaceAll("[^A-Za-z0-9_-]+", "-");
                if (byId.put(id, entry(id, name, file, data)) != null) {
                    throw new InputException("two cities would be named '" + id + "'; rename " + file);
                }
            }
            return List.copyOf(byId.values());
        } catch (IOException e) {
            throw InputException.cannot("write", data.scratch(), e);
        }
    }

    private static Path sample(DataFolder data) throws IOException {
        Path copy = data.scratch().resolve("sample.osm");
        try (InputStream in =
                Objects.requireNonNull(OfferedCities.class.getResourceAsStream("/samples/spruce-street.osm"))) {
            Files.copy(in, copy);
        }
        return copy;
    }

    /** Each gets a file of the service's own, which the viewer can open and which nobody replaces under the caches. */
    private static Entry entry(String id, String name, Path source, DataFolder data) throws IOException {
        Path file = data.newScratchFolder().resolve("offered.city");
        City city = Cities.load(source, GenerateOptions.defaults());
        if (CityFile.isCityFile(source)) {
            Files.copy(source, file);
        } else {
            CityFile.write(city, file);
        }
        return new Entry(id, name, file, false, Stage.READY);
    }
}
