package org.rowhome.renderer.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Finish;

/** Reads the surfaces; writes one of their properties as colours, in place of light and lines. */
public final class DebugPass implements AutoCloseable {
    private final Variants variants = Shaders.of("screen.vert", "debug.frag");

    /** The items, tagged by the block that they belong to instead of one by one. */
    public static List<Item> taggedByBlock(List<Item> items, City city, View view) {
        Map<Long, Integer> tags = new HashMap<>();
        for (Block block : city.blocks(view.projection()
                .groundUnder(view.rect(), city.bounds().minH(), city.bounds().maxH()))) {
            Stream.of(List.of(block), block.buildings(), block.props())
                    .<Thing>flatMap(List::stream)
                    .forEach(thing -> tags.put(thing.id(), 1 + Math.floorMod(block.id(), 254)));
        }
        return items.stream()
                .map(item -> item.tagged(tags.getOrDefault(item.thing(), 0)))
                .toList();
    }

    public void draw(View view, Finish.Debug debug, Targets targets) {
        view.describeTo(variants.with(Set.of()))
                .set("surfaces", 0, targets.surfaces)
                .set("debugView", debug.ordinal());
        targets.picture.fill(targets.width, targets.height);
    }

    @Override
    public void close() {
        variants.close();
    }
}
