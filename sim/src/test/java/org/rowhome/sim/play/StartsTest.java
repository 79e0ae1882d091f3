package org.rowhome.sim.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Purpose;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

class StartsTest {
    @ParameterizedTest
    @CsvSource({"philadelphia/center-city-east.osm.pbf, 0", "world/helsinki.osm.pbf, 1"})
    void aWalkStartsInAFlatWithAWayOut(String extract, int storey) {
        City city = TestCities.of(TestFiles.extract(extract));
        Terrain terrain = new Terrain(city);
        Footing start = Starts.atHome(city, terrain, ViewAngle.HOME);
        Interior home = Entrances.home(city).orElseThrow();
        assertThat(start.indoors()).isEqualTo(home);
        assertThat(start.storey()).isEqualTo(storey);
        assertThat(terrain.isFree(start)).isTrue();
        assertThat(home.floor(storey).rooms()).anyMatch(room -> room.purpose() == Purpose.PARLOUR);
        assertThat(home.storeys().stairs()).isNotNull();
    }
}
