package org.rowhome.renderer.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.sim.cut.Cuts;

/**
 * A mesh that a view needs, and how to make it.
 *
 * @param key equal for equal meshes
 */
record Order(Key key, Supplier<Mesh> maker, int tag, int cutPx) {
    /** From this level on things are a few pixels each, and one draw call for each would cost more than they do. */
    private static final int FIRST_MERGED_LEVEL = 3;

    private static final int THING_TAGS = 254;

    /** Which of a thing's meshes it is. Those of a whole cell go under its first thing's id. */
    enum Part {
        BODY,
        CAP,
        CELL_GROUND,
        CELL_UPRIGHT
    }

    record Key(long city, long thing, int level, Part part) {}

    PackedMesh pack() {
        return new PackedMesh(maker.get());
    }

    /** In an order that does not depend on the view. */
    static List<Order> seenIn(City city, Modeller modeller, Projection projection, List<PixelRect> views, Cuts cuts) {
        if (cuts.underground()) {
            return List.of();
        }
        Models models = new Models(city);
        int level = projection.level();
        List<Order> orders = new ArrayList<>();
        Envelope ground = new Envelope();
        views.forEach(view -> ground.expandToInclude(
                projection.groundUnder(view, city.bounds().minH(), city.bounds().maxH())));
        for (Cell cell : city.cells(ground, box -> isSeen(box, projection, views))) {
            List<Thing> things = cell.things();
            if (level >= FIRST_MERGED_LEVEL && things.stream().allMatch(thing -> cuts.heightPx(thing) == Cuts.UNCUT)) {
                orders.add(merged(city, modeller, things, level, Part.CELL_GROUND));
                orders.add(merged(city, modeller, things, level, Part.CELL_UPRIGHT));
                continue;
            }
            for (Thing thing : things) {
                int cutPx = cuts.heightPx(thing);
                if (isSeen(thing.bounds().cutAt(cutPx), projection, views)) {
                    orders.add(new Order(
                            new Key(city.serial(), thing.id(), level, Part.BODY),
                            () -> modeller.mesh(city, List.of(thing), level),
                            tag(thing),
                            cutPx));
                    if (cutPx != Cuts.UNCUT
                            && thing instanceof Building building
                            && !cuts.uncapped().contains(thing.id())) {
                        orders.add(cap(models, building, level, cutPx));
                    }
                }
            }
        }
        return List.copyOf(orders);
    }

    private static boolean isSeen(Box box, Projection projection, List<PixelRect> views) {
        PixelRect reach = projection.reach(box);
        for (PixelRect view : views) {
            if (reach.overlaps(view)) {
                return true;
            }
        }
        return false;
    }

    private static Order cap(Models models, Building building, int level, int cutPx) {
        return new Order(
                new Key(models.city().serial(), building.id(), level, Part.CAP),
                () -> models.cap(building, level),
                tag(building),
                cutPx);
    }

    /** The caps that a cut in a view would need. */
    static List<Order> capsIn(City city, Projection projection, PixelRect view) {
        Models models = new Models(city);
        Envelope ground = projection.groundUnder(view, 0, 0);
        return city.blocks(ground).stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> projection.level() < FIRST_MERGED_LEVEL
                        && building.bounds().ground().intersects(ground))
                .map(building -> cap(models, building, projection.level(), Cuts.UNCUT))
                .toList();
    }

    private static Order merged(City city, Modeller modeller, List<Thing> things, int level, Part part) {
        boolean upright = part == Part.CELL_UPRIGHT;
        Supplier<Mesh> maker = () -> modeller.mesh(
                city,
                things.stream().filter(thing -> upright == (tag(thing) != 0)).toList(),
                level);
        return new Order(
                new Key(city.serial(), things.getFirst().id(), level, part), maker, upright ? 1 : 0, Cuts.UNCUT);
    }

    private static int tag(Thing thing) {
        return thing instanceof Building || thing instanceof Prop ? 1 + Math.floorMod(thing.id(), THING_TAGS) : 0;
    }
}
