package org.rowhome.webapi.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.ingest.fetch.Fetcher;

/** Carries out one order. */
record Generator(Shelf shelf, FetchSettings fetching) {
    /** Returns a city file in the work folder. */
    Path generate(Order order, List<Path> extracts, Path work, Consumer<Stage> progress) {
        GenerateOptions options = GenerateOptions.parse(shelf.resolve(order.options()));
        List<Path> sources = extracts.isEmpty() ? List.of(fetch(order, options, progress)) : extracts;
        progress.accept(Stage.READING);
        City city = Cities.generate(sources, options, () -> progress.accept(Stage.PLANNING));
        progress.accept(Stage.SAVING);
        Path file = work.resolve("made.city");
        CityFile.write(city, file);
        return file;
    }

    private Path fetch(Order order, GenerateOptions options, Consumer<Stage> progress) {
        progress.accept(Stage.FETCHING);
        Fetcher fetcher = new Fetcher(fetching, news -> progress.accept(Stage.FETCHING));
        return fetcher.download(
                order.place() == null
                        ? Objects.requireNonNull(options.bbox())
                        : fetcher.find(order.place()).box());
    }
}
