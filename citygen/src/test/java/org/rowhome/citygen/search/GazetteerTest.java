package org.rowhome.citygen.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;

class GazetteerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Spruce & 11th",
                "11th and spruce",
                "SPRUCE ST. & S 11TH ST",
                "Spruce Street/Eleventh Street",
                " spruce&11 ",
                "39.94633, -75.15949"
            })
    void findsACornerHoweverItIsTyped(String query) {
        City city = TestCities.reference();
        Spot surveyed = city.summary()
                .transform()
                .toPlan(new LatLon(39.94633, -75.15949))
                .orElseThrow();
        assertThat(Gazetteer.find(city, query).at().distance(surveyed)).isLessThan(Grid.texels(3));
    }

    @ParameterizedTest
    @CsvSource({
        "washington sq, Washington Square",
        "Camac Street, South Camac Street",
        "south st & 4th, South 4th Street & South Street"
    })
    void findsNames(String query, String name) {
        assertThat(Gazetteer.find(TestCities.reference(), query).name()).isEqualTo(name);
    }

    @Test
    void anAddressIsOutsideItsBuilding() {
        City city = TestCities.sample();
        Place listed = city.store().places(Place.Kind.ADDRESS).stream()
                .filter(place -> place.name().endsWith("Spruce Street"))
                .findFirst()
                .orElseThrow();
        Place found = Gazetteer.find(city, listed.name().replace("Street", "st"));
        assertThat(found).isEqualTo(listed);
        assertThat(TestCities.all(city, Building.class))
                .noneMatch(building ->
                        building.footprint().contains(found.at().x(), found.at().z()));
    }

    @Test
    void aMissSuggestsWhatWasMeant() {
        assertThatThrownBy(() -> Gazetteer.find(TestCities.sample(), "Sprce & 11th"))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("did you mean 'South 11th Street & Spruce Street'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-75.15949,39.94633", "0,104.8", "1.2.3,4", "&", "the", "zzzzqq"})
    void refusesWhatIsNotInTheCity(String query) {
        assertThatThrownBy(() -> Gazetteer.find(TestCities.sample(), query)).isInstanceOf(OptionException.class);
    }
}
