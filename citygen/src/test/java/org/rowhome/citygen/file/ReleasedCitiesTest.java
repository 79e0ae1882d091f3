package org.rowhome.citygen.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.search.Gazetteer;

/** The fixtures are the sample as each released format stored it. They are never written again. */
class ReleasedCitiesTest {
    @ParameterizedTest
    @CsvSource({"1, 2808", "2, 2914", "3, 2914"})
    void eachFormatOpensWhole(int version, int props) throws Exception {
        City city = CityFile.open(Path.of(
                getClass().getResource("/released/format-" + version + ".city").toURI()));
        List<Thing> things =
                city.cells().flatMap(cell -> cell.things().stream()).toList();

        assertThat(things)
                .filteredOn(Building.class::isInstance)
                .extracting(thing -> ((Building) thing).osmId())
                .doesNotContainNull()
                .hasSizeGreaterThanOrEqualTo(739);
        assertThat(things.stream().filter(Prop.class::isInstance).count()).isEqualTo(props);
        assertThat(new Models(city).merged(things, 2).faces().size()).isGreaterThan(things.size());
        assertThat(Gazetteer.find(city, "Spruce & 11th"))
                .isEqualTo(city.summary().home());
    }
}
