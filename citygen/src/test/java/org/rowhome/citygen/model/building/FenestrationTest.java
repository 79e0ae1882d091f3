package org.rowhome.citygen.model.building;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;

class FenestrationTest {
    @Test
    void onRealMapsWindowsAndOutcropsStayOnTheirWalls() {
        City city = TestCities.reference();
        List<String> faults = new ArrayList<>();
        for (Building building : TestCities.all(city, Building.class)) {
            for (WallPlan wall : WallPlan.all(building, Finishes.pick(building, city.style(), city.dice(building)))) {
                Fenestration openings = new Fenestration(wall);
                boolean outcropsFit = openings.outcrops().stream()
                        .allMatch(outcrop -> outcrop.fromTexels() >= 0
                                && outcrop.toTexels() <= wall.length()
                                && outcrop.bottomPx() >= 32
                                && outcrop.topPx() <= building.elevation().eavePx() + 4);
                if (!outcropsFit
                        || !IntStream.range(0, building.storeys())
                                .allMatch(storey -> wall.glazing().fillsBay() || fits(wall, openings.row(storey)))) {
                    faults.add(building.osmId() + " wall " + wall.index());
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private static boolean fits(WallPlan wall, Fenestration.Row row) {
        int half = row.window().widthTexels() / 2;
        return row.bays().stream()
                .map(wall.bays()::centre)
                .allMatch(u -> u >= half
                        && u + half < wall.length() + 1
                        && row.sillPx() >= wall.elevation().basePx()
                        && !isBehindNeighbour(wall, u, row)
                        && row.sillPx() + row.window().height() + WindowStamp.ABOVE_PX <= wall.crownPx());
    }

    /** A neighbour that spans a passage leaves the wall below it open. */
    private static boolean isBehindNeighbour(WallPlan wall, int u, Fenestration.Row row) {
        return wall.abutments().stream()
                .anyMatch(neighbour -> neighbour.fromTexels() < u + 1
                        && u - 1 < neighbour.toTexels()
                        && row.sillPx() < neighbour.topPx()
                        && row.sillPx() + row.window().height() > neighbour.basePx());
    }
}
