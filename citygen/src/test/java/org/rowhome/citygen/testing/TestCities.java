package org.rowhome.citygen.testing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.ingest.testing.TestFiles;

/** Cities that are generated once for all the tests of a module. */
public final class TestCities {
    private static final Map<Path, City> GENERATED = new HashMap<>();

    private TestCities() {}

    public static synchronized City of(Path extract) {
        return GENERATED.computeIfAbsent(extract, _ -> Cities.generate(List.of(extract), GenerateOptions.defaults()));
    }

    public static City sample() {
        return of(TestFiles.sample());
    }

    public static City reference() {
        return of(TestFiles.reference());
    }

    public static <T extends Thing> List<T> all(City city, Class<T> type) {
        return city.cells()
                .flatMap(cell -> cell.things().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
