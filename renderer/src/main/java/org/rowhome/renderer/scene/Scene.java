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
import java.util.function.Supplier;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

/** Finds what a projection sees, and keeps its meshes in a cache that is bounded in bytes. */
public final class Scene implements AutoCloseable {
    private static final long MAX_BYTES =
            Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 6);
    private static final int MESHED_AT_ONCE = 64;

    /** How far the shadow of a bus reaches in the lowest sun. */
    private static final int ACTOR_SHADOW_PX = 160;

    private record FigureKey(Figure figure, int level) {}

    private final Atlas atlas = new Atlas();

    private final Map<Object, PackedMesh> meshes = new LinkedHashMap<>(1024, 0.75f, true);
    private final Map<Order.Key, CompletableFuture<PackedMesh>> prefetched = new LinkedHashMap<>();
    private long bytes;

    public Texture atlas() {
        return atlas.texture();
    }

    /** What can show in a view, in an order that does not depend on the view. Valid until {@link #attempt} ends. */
    public List<Item> items(City city, Projection projection, PixelRect view, Cuts cuts) {
        List<Order> orders = Order.seenIn(city, projection, view, cuts);
        load(orders.stream().filter(order -> !meshes.containsKey(order.key())).toList());
        List<Item> items = new ArrayList<>();
        for (Order order : orders) {
            PackedMesh mesh = Objects.requireNonNull(meshes.get(order.key()));
            addIfSeen(Item.standing(order, mesh, projection), view, items);
        }
        return items;
    }

    /** Those of the actors that can show in a view. */
    public List<Item> actors(List<Actor> actors, Projection projection, PixelRect view) {
        List<Item> items = new ArrayList<>();
        for (Actor actor : actors) {
            PackedMesh mesh = upload(
                    new FigureKey(actor.figure(), projection.level()),
                    () -> new PackedMesh(actor.figure().mesh(projection.level())));
            addIfSeen(Item.snapped(mesh, actor, projection), view.grown(ACTOR_SHADOW_PX), items);
        }
        return items;
    }

    /** Starts meshing, on other threads, what a later view will need, and takes in what is ready. Never waits. */
    public void prefetch(City city, Projection projection, PixelRect view) {
        for (Order order : Order.seenIn(city, projection, view, Cuts.NONE)) {
            if (!meshes.containsKey(order.key())) {
                prefetched.computeIfAbsent(
                        order.key(), unused -> CompletableFuture.supplyAsync(order::pack, ForkJoinPool.commonPool()));
            }
        }
        attempt(() -> {
            prefetched.entrySet().stream()
                    .filter(entry -> entry.getValue().isDone())
                    .limit(MESHED_AT_ONCE)
                    .map(Map.Entry::getKey)
                    .toList()
                    .forEach(key -> upload(key, () -> Futures.await(Objects.requireNonNull(prefetched.remove(key)))));
            return Optional.empty();
        });
    }

    /** Runs one frame's drawing. Empty if the atlas overflowed; it has then been emptied, and less should be drawn. */
    public <T> Optional<T> attempt(Supplier<Optional<T>> frame) {
        try {
            return frame.get();
        } catch (Atlas.FullException e) {
            trimTo(0);
            atlas.clear();
            return Optional.empty();
        } finally {
            trimTo(MAX_BYTES);
        }
    }

    private static void addIfSeen(Item item, PixelRect view, List<Item> items) {
        if (item.mesh().count() > 0 && item.cover().overlaps(view)) {
            items.add(item);
        }
    }

    private void load(List<Order> missing) {
        missing.forEach(order -> prefetched.remove(order.key()));
        for (int first = 0; first < missing.size(); first += MESHED_AT_ONCE) {
            List<Order> batch = missing.subList(first, Math.min(missing.size(), first + MESHED_AT_ONCE));
            Iterator<PackedMesh> built =
                    batch.parallelStream().map(order -> order.pack()).toList().iterator();
            for (Order order : batch) {
                PackedMesh mesh = built.next();
                upload(order.key(), () -> mesh);
            }
        }
    }

    private PackedMesh upload(Object key, Supplier<PackedMesh> maker) {
        return meshes.computeIfAbsent(key, unused -> {
            PackedMesh uploaded = maker.get();
            uploaded.placeTiles(atlas);
            bytes += uploaded.bytes();
            return uploaded;
        });
    }

    private void trimTo(long limit) {
        for (Iterator<PackedMesh> oldest = meshes.values().iterator(); bytes > limit; oldest.remove()) {
            PackedMesh mesh = oldest.next();
            bytes -= mesh.bytes();
        }
    }

    @Override
    public void close() {
        trimTo(0);

        atlas.close();
    }
}
