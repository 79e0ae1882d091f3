package org.rowhome.renderer.scene;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.Parallel;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

/** Finds what a projection sees, and keeps its meshes in caches that are bounded in bytes. */
public final class Scene implements AutoCloseable {
    private static final long STANDING_BYTES =
            Math.min(96L << 20, Runtime.getRuntime().maxMemory() / 8);
    private static final long FIGURE_BYTES = STANDING_BYTES / 4;
    private static final int MESHED_AT_ONCE = 256;
    private static final int TAKEN_IN_A_FRAME = 64;

    /** How far the shadow of a bus reaches in the lowest sun. */
    private static final int ACTOR_SHADOW_PX = 128;
    /** From a person's feet to the top of their umbrella. */
    private static final int PERSON_REACH_PX = 56;

    private record FigureKey(Figure figure, int level) {
        PackedMesh pack() {
            return new PackedMesh(figure.mesh(level));
        }
    }

    private final Atlas atlas = new Atlas();
    private final MeshCache<Order.Key> standing = new MeshCache<>(mesh -> mesh.placeTiles(atlas), STANDING_BYTES);
    private final MeshCache<FigureKey> figures = new MeshCache<>(mesh -> mesh.placeTiles(atlas), FIGURE_BYTES);
    private final Map<Order.Key, CompletableFuture<PackedMesh>> prefetched = new LinkedHashMap<>();

    private final Modeller modeller;

    public Scene(Modeller modeller) {
        this.modeller = modeller;
    }

    public Texture atlas() {
        return atlas.texture();
    }

    /** What can show in a view, in an order that does not depend on the view. Valid until {@link #attempt} ends. */
    public List<Item> items(City city, Projection projection, PixelRect view, Cuts cuts) {
        return items(Order.seenIn(city, modeller, projection, List.of(view), cuts), projection, view);
    }

    /** The same for several views, uncut, whose meshes are all made together. */
    public List<List<Item>> items(City city, Projection projection, List<PixelRect> views) {
        List<Order> orders = Order.seenIn(city, modeller, projection, views, Cuts.NONE);
        load(missing(orders));
        List<Item> items = orders.stream()
                .map(order -> Item.standing(order, standing.get(order.key(), order::pack), projection))
                .toList();
        return views.stream()
                .map(view -> items.stream()
                        .filter(item -> item.cover().overlaps(view))
                        .toList())
                .toList();
    }

    /** Those of the actors that can show in a view, or shade it. */
    public List<Item> actors(List<Actor> actors, Projection projection, PixelRect view, Footholds footholds) {
        PixelRect near = view.grown((ACTOR_SHADOW_PX >> projection.level()) + 1);
        int level = projection.level();
        List<Actor> nearby = actors.stream()
                .filter(actor -> mayShow(actor, projection, near))
                .toList();
        load(
                figures,
                nearby.stream()
                        .map(actor -> new FigureKey(actor.figure(), level))
                        .filter(key -> !figures.has(key))
                        .distinct()
                        .toList(),
                key -> key,
                FigureKey::pack);
        List<Item> items = new ArrayList<>();
        for (Actor actor : nearby) {
            FigureKey key = new FigureKey(actor.figure(), level);
            addIfSeen(Item.snapped(figures.get(key, key::pack), actor, projection, footholds), near, items);
        }
        return items;
    }

    /** People have thousands of poses, and vehicles many faces: too many to mesh only to learn that they are out of sight. */
    private static boolean mayShow(Actor actor, Projection projection, PixelRect view) {
        Vector3d feet = projection.project(actor.x(), actor.heightPx(), actor.z());
        PixelRect at = new PixelRect((int) feet.x, (int) feet.y, 1, 1);
        return actor.figure() instanceof Person
                ? at.grown(PERSON_REACH_PX).overlaps(view)
                : !(actor.figure() instanceof Vehicle)
                        || at.grown(2 * Vehicle.LONGEST_TEXELS).overlaps(view);
    }

    /** Starts meshing, on other threads, what a later view will need. Never waits: empty until all of it is ready. */
    public Optional<List<Item>> prefetch(City city, Projection projection, PixelRect view) {
        prefetched.entrySet().stream()
                .filter(entry -> entry.getValue().isDone())
                .limit(TAKEN_IN_A_FRAME)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(key -> standing.get(key, () -> Futures.await(Objects.requireNonNull(prefetched.remove(key)))));
        List<Order> orders = Order.seenIn(city, modeller, projection, List.of(view), Cuts.NONE);
        List<Order> missing = missing(orders);
        for (Order order : missing.isEmpty() ? missing(Order.capsIn(city, projection, view)) : missing) {
            // Given the pool itself, a future on two cores would start a thread for each mesh.
            prefetched.computeIfAbsent(
                    order.key(),
                    _ -> CompletableFuture.supplyAsync(
                            order::pack, task -> ForkJoinPool.commonPool().execute(task)));
        }
        return missing.isEmpty() ? Optional.of(items(orders, projection, view)) : Optional.empty();
    }

    /** Runs one frame's drawing. Empty if the atlas overflowed; it has then been emptied, and less should be drawn. */
    public <T> Optional<T> attempt(Supplier<Optional<T>> frame) {
        try {
            return frame.get();
        } catch (Atlas.FullException e) {
            standing.forgetPlaces();
            figures.forgetPlaces();
            atlas.clear();
            return Optional.empty();
        } finally {
            standing.endFrame();
            figures.endFrame();
        }
    }

    private List<Item> items(List<Order> orders, Projection projection, PixelRect view) {
        load(missing(orders));
        List<Item> items = new ArrayList<>();
        for (Order order : orders) {
            addIfSeen(Item.standing(order, standing.get(order.key(), order::pack), projection), view, items);
        }
        return items;
    }

    private List<Order> missing(List<Order> orders) {
        return orders.stream().filter(order -> !standing.has(order.key())).toList();
    }

    private static void addIfSeen(Item item, PixelRect view, List<Item> items) {
        if (item.mesh().count() > 0 && item.cover().overlaps(view)) {
            items.add(item);
        }
    }

    private void load(List<Order> missing) {
        missing.forEach(order -> prefetched.remove(order.key()));
        load(standing, missing, Order::key, Order::pack);
    }

    private static <T, K> void load(
            MeshCache<K> cache, List<T> missing, Function<T, K> key, Function<T, PackedMesh> pack) {
        for (int first = 0; first < missing.size(); first += MESHED_AT_ONCE) {
            List<T> batch = missing.subList(first, Math.min(missing.size(), first + MESHED_AT_ONCE));
            Iterator<PackedMesh> built = Parallel.map(batch, pack).iterator();
            for (T each : batch) {
                PackedMesh mesh = built.next();
                cache.get(key.apply(each), () -> mesh);
            }
        }
    }

    @Override
    public void close() {
        atlas.close();
    }
}
