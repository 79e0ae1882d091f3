package org.rowhome.citygen.planning;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;

class HomeCornerTest {
    @Test
    void theFirstViewOfACityOfTowersIsNeitherBehindOneNorAtTheMapsEdge() {
        City city = TestCities.of(TestFiles.extract("world/sydney-cbd.osm"));
        Spot home = city.summary().home().at();

        assertThat(city.summary().frame().rings().get(0).isWithin(home.x(), home.z(), Grid.texels(40)))
                .isFalse();
        Envelope towardsCamera =
                new Envelope(home.x(), home.x() + Grid.texels(40), home.z(), home.z() + Grid.texels(40));
        assertThat(TestCities.all(city, Building.class))
                .filteredOn(building -> building.footprint().envelope().intersects(towardsCamera))
                .isNotEmpty()
                .allMatch(building -> building.heightPx() < Grid.heightPx(40));
    }
}
