package org.rowhome.citygen;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.planning.BareCity;
import org.rowhome.citygen.planning.CityPlanner;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.feature.CityMap;

/** The way in: a city from extracts, or from a {@code .city} file. */
public final class Cities {
    /** Part of the service's city ids. Raise it when a release plans the same input differently. */
    public static final int GENERATOR_VERSION = 3;

    private Cities() {}

    public static City generate(List<Path> extracts, GenerateOptions options) {
        return generate(extracts, options, () -> {});
    }

    /** Runs {@code onceRead} between reading and planning, to report progress or to throw and so cancel. */
    public static City generate(List<Path> extracts, GenerateOptions options, Runnable onceRead) {
        return bareCity(extracts, options, onceRead).with(Layers.ALL);
    }

    private static BareCity bareCity(List<Path> extracts, GenerateOptions options, Runnable onceRead) {
        CompletableFuture<Style> style = CompletableFuture.supplyAsync(() -> Styles.load(options.style()));
        CityMap map = Ingest.read(extracts, options.bbox(), options.origin());
        onceRead.run();
        return CityPlanner.plan(map, Futures.await(style), options);
    }

    /** Opens a {@code .city} file, or generates a city from an extract. */
    public static City load(Path file, GenerateOptions options) {
        return load(file, options, Layers.ALL);
    }

    /** The same, for a use that needs only some layers. The city may have more. */
    public static City load(Path file, GenerateOptions options, Layers needed) {
        if (!CityFile.isCityFile(file)) {
            return bareCity(List.of(file), options, () -> {}).with(needed);
        }
        if (!options.equals(GenerateOptions.defaults())) {
            throw new InputException(
                    file + " is already generated; options such as seed and bbox apply only to an extract");
        }
        return CityFile.open(file);
    }
}
