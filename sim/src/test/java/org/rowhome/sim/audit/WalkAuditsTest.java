package org.rowhome.sim.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.audit.Fault;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.sim.cut.Lowering;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.Sweeps;

/** Each audit passes on the sample, and fails once the rule that it watches is broken. */
class WalkAuditsTest {
    private final City city = TestCities.sample();
    private final Block row = TestCities.all(city, Block.class).stream()
            .max(Comparator.comparingInt(block -> block.buildings().size()))
            .orElseThrow();

    @Test
    void theSamplePasses() {
        assertThat(WalkAudits.ALL)
                .allSatisfy(audit -> assertThat(audit.search().apply(city)).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"39.946989,-75.159920", "39.943579,-75.152806"})
    void walkingRightAlongAWallOnTheFarSideLeavesItWhole(String where) {
        City reference = TestCities.reference();
        Spot at = Gazetteer.find(reference, where).at();

        assertThat(reference.blocks(new Envelope(at.toCoordinate())))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(SidewalkWalk.faults(reference, block, SidewalkWalk.Decision.AS_IN_PLAY))
                        .isEmpty());
    }

    @Test
    void buildingsThatAreNeverCutHideThePlayer() {
        assertThat(problems(ignoring(Building.class)))
                .anyMatch(problem -> problem.matches("building .* hides the player"));
    }

    @Test
    void treesThatAreNeverCutHideThePlayer() {
        assertThat(problems(ignoring(Prop.class)))
                .isNotEmpty()
                .allMatch(problem -> problem.matches("prop .* hides the player"));
    }

    @Test
    void aCutThatLandsAtOnceIsAJump() {
        assertThat(problems((sweeps, wanted, now) -> sweeps.decide(wanted, now, 0.01)))
                .isNotEmpty()
                .allMatch(problem -> problem.endsWith("jumps in height"));
    }

    @Test
    void cutsWithNoHoldFlicker() {
        assertThat(problems(Sweeps::land)).anyMatch(problem -> problem.endsWith("flickers"));
    }

    @Test
    void aWholeBlockThatStaysDownIsCutOnTheFarSide() {
        assertThat(problems((sweeps, wanted, now) -> {
                    row.buildings()
                            .forEach(building -> wanted.put(
                                    building.id(),
                                    new Lowering(building, building.bounds().maxH(), Obstructions.STUB_PX)));
                    sweeps.decide(wanted, now, Sweeps.FALL_SECONDS);
                }))
                .isNotEmpty()
                .allMatch(problem -> problem.endsWith("is cut on the far side"));
    }

    @Test
    void aShopBehindAMonumentCannotBeEntered() {
        Building shop = TestCities.all(city, Building.class).stream()
                .filter(building -> building.shop().isPresent())
                .findFirst()
                .orElseThrow();
        Prop monument = new Prop(1, Prop.Kind.MONUMENT, shop.doorstep(8).orElseThrow(), 60, 0, null, false);
        List<Cell> cells = city.cells()
                .map(cell -> cell.withBlocks(cell.blocks().stream()
                        .map(block -> block.buildings().contains(shop) ? block.withProps(List.of(monument)) : block)
                        .toList()))
                .toList();
        City blocked = new City(city.summary(), city.style(), city.cellBounds(), new City.Store() {
            @Override
            public Cell cell(int index) {
                return cells.get(index);
            }

            @Override
            public List<Place> places(Place.Kind kind) {
                return List.of();
            }

            @Override
            public Map<String, List<String>> notices() {
                return Map.of();
            }
        });
        assertThat(WalkAudits.ALL.get(1).search().apply(blocked))
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.problem()).contains("no way from the street");
                    assertThat(fault.at().distance(monument.at())).isLessThan(30);
                });
    }

    private static SidewalkWalk.Decision ignoring(Class<? extends Thing> kind) {
        return (sweeps, wanted, now) -> {
            wanted.values().removeIf(cut -> kind.isInstance(cut.thing()));
            sweeps.decide(wanted, now, Sweeps.FALL_SECONDS);
        };
    }

    private List<String> problems(SidewalkWalk.Decision decision) {
        return SidewalkWalk.faults(city, row, decision).map(Fault::problem).toList();
    }
}
