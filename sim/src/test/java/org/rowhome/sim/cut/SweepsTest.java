package org.rowhome.sim.cut;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.testing.TestCities;

class SweepsTest {
    private static final double TICK = 1 / Sweeps.DECISIONS_PER_SECOND;

    private final List<Building> buildings = TestCities.all(TestCities.sample(), Building.class);
    private final Lowering house = new Lowering(buildings.get(0), 223, 23);
    private final Lowering tower = new Lowering(buildings.get(1), 4023, 23);
    private final Sweeps sweeps = new Sweeps();

    @Test
    void aHouseAndATowerEaseOutAndLandTogetherAfterHalfASecond() {
        want(0, house, tower);
        assertThat(heights(0)).containsExactly(223, 4023);
        assertThat(heights(0.25))
                .as("three quarters of the way, in half the time")
                .containsExactly(73, 1023);
        assertThat(heights(0.45)).allMatch(height -> height > 23);
        assertThat(heights(0.5)).containsExactly(23, 23);
    }

    @Test
    void wantingItAgainDoesNotRestartTheFall() {
        for (int tick = 0; tick <= 6; tick++) {
            want(tick * TICK, house, tower);
        }
        assertThat(heights(0.5)).containsExactly(23, 23);
    }

    @Test
    void heightsMoveBetweenDecisions() {
        want(0, house, tower);
        assertThat(IntStream.range(0, 5)
                        .map(frame -> heights(frame / 60.0).get(0))
                        .boxed())
                .doesNotHaveDuplicates();
    }

    @Test
    void aGrazingLineThatComesAndGoesLeavesItDown() {
        want(0, house);
        for (int tick = 6; tick < 60; tick++) {
            want(tick * TICK, tick % 6 == 0 ? new Lowering[] {house} : new Lowering[0]);
            assertThat(heights(tick * TICK).get(0)).isEqualTo(23);
        }
    }

    @Test
    void itHoldsAndThenRisesMoreSlowlyThanItFell() {
        sweeps.land(Map.of(house.thing().id(), house), 0);
        List<Integer> heights = new ArrayList<>();
        for (int tick = 0; tick < 30; tick++) {
            want(tick * TICK);
            heights.add(heights(tick * TICK).get(0));
        }
        assertThat(heights).isSorted().endsWith(Cuts.UNCUT);
        assertThat(heights.lastIndexOf(23) * TICK).isBetween(0.3, 1.0);
        assertThat(heights.stream()
                                .filter(height -> height > 23 && height < 223)
                                .count()
                        * TICK)
                .isGreaterThan(Sweeps.FALL_SECONDS);
    }

    @Test
    void whatIsWantedWhileItRisesTurnsBackFromWhereItIs() {
        sweeps.land(Map.of(house.thing().id(), house), 0);
        want(1);
        int midway = heights(1.45).get(0);
        want(1.45, house);
        assertThat(heights(1.45).get(0)).isEqualTo(midway).isStrictlyBetween(23, 223);
        assertThat(heights(1.95).get(0)).isEqualTo(23);
    }

    private void want(double now, Lowering... wanted) {
        sweeps.decide(
                Stream.of(wanted).collect(Collectors.toMap(each -> each.thing().id(), each -> each)),
                now,
                Sweeps.FALL_SECONDS);
    }

    private List<Integer> heights(double now) {
        return List.of(
                sweeps.heightPx(house.thing().id(), now),
                sweeps.heightPx(tower.thing().id(), now));
    }
}
