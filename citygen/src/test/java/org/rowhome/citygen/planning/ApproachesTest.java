package org.rowhome.citygen.planning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestMap;

/** Houses deep inside a block, which only paths lead to. */
class ApproachesTest {
    private static final String HOUSE = "building=house;height=12";
    private static final Map<String, String> IDS = new HashMap<>();
    private static City city;

    @BeforeAll
    static void plan(@TempDir Path folder) throws IOException {
        TestMap map = new TestMap(200);
        map.line("highway=pedestrian;name=Flower Walk", -8, 50, 208, 50);
        IDS.put("on the walk", map.box("building=retail;height=12;shop=bakery", 90, 54, 8, 12));
        map.line("highway=footway", -8, 100, 60, 100, 120, 100);
        IDS.put("on a path", map.box(HOUSE, 90, 103, 6, 12));
        map.box(HOUSE, 70, 130, 60, 4);
        map.box(HOUSE, 70, 166, 60, 4);
        map.box(HOUSE, 70, 134, 4, 32);
        map.box(HOUSE, 126, 134, 4, 32);
        map.line("highway=footway", -8, 142, 60, 142, 80, 142, 120, 142);
        IDS.put("walled in", map.box(HOUSE, 90, 145, 6, 12));
        city = map.generate(folder);
    }

    @Test
    void aPedestrianStreetGetsFrontsAndShops() {
        Building shop = only("on the walk");
        assertThat(shop.shop()).isPresent();
        assertThat(shop.footprint().edges().get(shop.door().wall()).outZ()).isEqualTo(1);
    }

    @Test
    void aHouseWithNoStreetHasItsDoorOnAPath() {
        assertThat(only("on a path").door().clearTexels()).isCloseTo(Grid.texels(3), Offset.offset(2));
    }

    @Test
    void aPathThatRunsIntoAWallLeadsToNoDoor() {
        assertThat(only("walled in").door()).isNull();
    }

    private static Building only(String name) {
        return TestMap.pieces(city, IDS.get(name)).get(0);
    }
}
