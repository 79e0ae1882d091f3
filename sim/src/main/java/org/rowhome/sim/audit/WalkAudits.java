package org.rowhome.sim.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rowhome.citygen.audit.Audit;
import org.rowhome.citygen.audit.Fault;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Interior;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Pathfinder;
import org.rowhome.sim.walk.Terrain;

/** What must hold for someone who walks a city. */
public final class WalkAudits {
    public static final List<Audit> ALL = List.of(
            new Audit(
                    "on every sidewalk, at eight yaws, cuts are smooth, stay on the near side and leave the player in view",
                    city -> eachBlock(
                            city, block -> SidewalkWalk.faults(city, block, SidewalkWalk.Decision.AS_IN_PLAY))),
            new Audit(
                    "every shop can be entered, and its counter reached",
                    city -> eachBlock(city, block -> shops(city, block))));

    private static final int MAX_TRIES = 1200;

    private WalkAudits() {}

    private static List<Fault> eachBlock(City city, Function<Block, Stream<Fault>> faults) {
        return city.cells().flatMap(cell -> cell.blocks().stream()).toList().parallelStream()
                .flatMap(faults)
                .toList();
    }

    private static Stream<Fault> shops(City city, Block block) {
        Terrain terrain = new Terrain(city);
        return block.buildings().stream()
                .filter(building -> !building.shops().isEmpty())
                .flatMap(building -> terrain.interiors(building).stream())
                .filter(interior -> interior.shop().isPresent())
                .flatMap(shop -> problem(terrain, shop).map(problem -> new Fault(problem, shop.entrance())).stream());
    }

    private static Optional<String> problem(Terrain terrain, Interior shop) {
        FloorPlan.Counter counter = shop.floor(0).counter();
        if (counter == null) {
            return Optional.of("a shop has no room for a counter");
        }
        Footing customer = Footing.in(shop, 0, counter.customer());
        return terrain.groundNear(shop.doorstep())
                        .map(street -> Pathfinder.find(terrain, street, customer, MAX_TRIES))
                        .orElse(List.of())
                        .isEmpty()
                ? Optional.of("no way from the street to a shop's counter")
                : Optional.empty();
    }
}
