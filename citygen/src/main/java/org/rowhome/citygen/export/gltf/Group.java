package org.rowhome.citygen.export.gltf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.export.Selection;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;

/**
 * What becomes one node: a block group, or the streets of one cell.
 *
 * @param origin what the node's positions are measured from, so that floats stay exact far from the city's origin
 */
public record Group(String name, Spot origin, @Nullable Block block, List<Part> parts, List<Prop> props) {
    private static final int CELLS_AHEAD = 6;
    /** These are small, so more can wait while one large cell is meshed. */
    private static final int LOW_CELLS_AHEAD = 48;

    /** A thing and its meshes. */
    public record Part(Thing thing, List<Mesh> meshes) {}

    /** Meshes a few cells ahead on other threads, and hands over their groups in a fixed order. */
    public static void forEach(Selection selection, Detail detail, Consumer<Group> action) {
        Deque<CompletableFuture<List<Group>>> ahead = new ArrayDeque<>();
        ExecutorService threads = Executors.newFixedThreadPool(
                Math.min(CELLS_AHEAD, Runtime.getRuntime().availableProcessors()));
        try {
            Iterator<Integer> cells = selection.cells().iterator();
            while (cells.hasNext() || !ahead.isEmpty()) {
                if (cells.hasNext() && ahead.size() < (detail == Detail.LOW ? LOW_CELLS_AHEAD : CELLS_AHEAD)) {
                    int cell = cells.next();
                    ahead.add(CompletableFuture.supplyAsync(() -> of(selection, detail, cell), threads));
                } else {
                    Futures.await(ahead.remove()).forEach(action);
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static List<Group> of(Selection selection, Detail detail, int index) {
        City city = selection.city();
        Cell cell = city.store().cell(index);
        List<Group> groups = new ArrayList<>();
        List<Part> streets = parts(city, detail, selection.offBlocks(cell));
        if (!streets.isEmpty()) {
            groups.add(new Group(
                    "streets-" + index, corner(streets.getFirst().thing().bounds()), null, streets, List.of()));
        }
        for (Block block : cell.blocks()) {
            if (selection.holds(block)) {
                List<Thing> things = new ArrayList<>(List.of(block));
                things.addAll(block.buildings());
                groups.add(new Group(
                        "block-" + block.id(),
                        corner(block.bounds()),
                        block,
                        parts(city, detail, things),
                        detail.hasProps() ? Grove.takenApart(block, city) : List.of()));
            }
        }
        return groups;
    }

    private static List<Part> parts(City city, Detail detail, List<Thing> things) {
        Models models = new Models(city);
        return things.stream()
                .map(thing -> new Part(
                        thing,
                        detail == Detail.LOW && thing instanceof Building building
                                ? models.shell(building)
                                : List.of(models.mesh(thing, detail.level()))))
                .toList();
    }

    private static Spot corner(Box box) {
        return new Spot(box.minX(), box.minZ());
    }
}
