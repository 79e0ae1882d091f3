package org.rowhome.sim.walk;

import java.util.List;
import org.rowhome.citygen.model.building.Post;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.room.Gates;

/** What stands on a block as it is drawn, though the plan does not list it so: fences with their gates, and posts. */
public record Fixtures(List<Strip> fences, List<Post> posts) {
    public static Fixtures of(City city, Block block) {
        return new Fixtures(
                Gates.strips(block).stream()
                        .filter(strip -> strip.kind().heightPx() > 0)
                        .toList(),
                block.buildings().stream()
                        .flatMap(building -> Post.of(building, city.style(), city.dice(building)).stream())
                        .toList());
    }
}
