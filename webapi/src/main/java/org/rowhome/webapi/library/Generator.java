package org.rowhome.webapi.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;

/** Carries out one order. */
record Generator(Shelf shelf) {
    /** Returns a city file in the work folder. */
    Path generate(Order order, List<Path> extracts, Path work, Consumer<Stage> progress) throws IOException {
        GenerateOptions options = GenerateOptions.parse(shelf.resolve(order.options()));
        progress.accept(Stage.READING);
        City city = Cities.generate(extracts, options, () -> progress.accept(Stage.PLANNING));
        progress.accept(Stage.SAVING);
        Path file = work.resolve("made.city");
        CityFile.write(city, file);
        return file;
    }
}
