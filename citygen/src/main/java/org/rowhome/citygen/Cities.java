package org.rowhome.citygen;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.planning.CityPlanner;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.feature.CityMap;

/** The way in: a city from extracts, or from a {@code .city} file. */
public final class Cities {
    /** Part of the service's city ids. Raise it when a release plans the same input differently. */
    public static final int GENERATOR_VERSION = 1;

    private Cities() {}

    public static City generate(List<Path> extracts, GenerateOptions options) {
        return generate(extracts, options, () -> {});
    }

    /** Runs {@code onceRead} between reading and planning, to report progress or to throw and so cancel. */
    public static City generate(List<Path> extracts, GenerateOptions options, Runnable onceRead) {
        return stillCity(extracts, options, onceRead).withTraffic();
    }

    private static CityPlanner.StillCity stillCity(List<Path> extracts, GenerateOptions options, Runnable onceRead) {
        CompletableFuture<Style> style = CompletableFuture.supplyAsync(() -> Styles.load(options.style()));
        CityMap map = Ingest.read(extracts, options.bbox(), options.origin());
        onceRead.run();
        return CityPlanner.plan(map, Futures.await(style), options);
    }

    /** Opens a {@code .city} file, or generates a city from an extract. */
    public static City load(Path file, GenerateOptions options) {
        if (!CityFile.isCityFile(file)) {
            return generate(List.of(file), options);
        }
        if (!options.equals(GenerateOptions.defaults())) {
            throw new InputException(
                    file + " is already generated; options such as seed and bbox apply only to an extract");
        }
        return CityFile.open(file);
    }
}
