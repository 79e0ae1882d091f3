package org.rowhome.citygen.audit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;

/** One invariant, and the search for what breaks it. */
public record Audit(String claim, Function<City, List<Fault>> search) {
    /** The invariants of the plan and its meshes. */
    public static final List<Audit> OF_THE_PLAN = List.of(
            new Audit(
                    "heights are whole pixels",
                    city -> each(
                            city,
                            Building.class,
                            building -> MeshAudits.heights(building, new Models(city).mesh(building, 0)))),
            new Audit("curbs are closed, and each building is in one group", BlockAudits::groups),
            new Audit("the ground has no gap or overlap", GroundAudit::search),
            new Audit(
                    "no face is degenerate, inverted or out of bounds",
                    city -> each(city, Thing.class, thing -> MeshAudits.faces(thing, new Models(city)))),
            new Audit(
                    "nothing blocks a carriageway",
                    city -> each(city, Block.class, block -> BlockAudits.obstacles(city, block))),
            new Audit(
                    "every street door can be reached on foot",
                    city -> each(city, Block.class, block -> BlockAudits.doors(city, block))));

    static <T extends Thing> List<Fault> each(City city, Class<T> type, Function<T, Stream<Fault>> faults) {
        return city.cells()
                .parallel()
                .flatMap(cell -> cell.things().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .flatMap(faults)
                .toList();
    }
}
