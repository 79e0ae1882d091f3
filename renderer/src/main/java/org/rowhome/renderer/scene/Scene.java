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
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.QuadBuffer;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

/** Finds what a projection sees, and keeps its meshes on the GPU in a cache that is bounded in bytes. */
public final class Scene implements AutoCloseable {
    private static final long MAX_BYTES = 192L << 20;
    private static final int MESHED_AT_ONCE = 64;

    private record FigureKey(Figure figure, int level) {}

    private final Atlas atlas = new Atlas();
    private final QuadBuffer.Indices indices = new QuadBuffer.Indices();
    private final Map<Object, GpuMesh> meshes = new LinkedHashMap<>(1024, 0.75f, true);
    private final Map<Order.Key, CompletableFuture<Mesh>> prefetched = new LinkedHashMap<>();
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
            GpuMesh mesh = Objects.requireNonNull(meshes.get(order.key()));
            addIfSeen(
                    Item.standing(
                            order.key().thing(),
                            mesh,
                            order.tag(),
                            order.cutPx(),
                            order.key().part() == Order.Part.CAP),
                    projection,
                    view,
                    items);
        }
        return items;
    }

    /** Those of the actors that can show in a view. */
    public List<Item> actors(List<Actor> actors, Projection projection, PixelRect view) {
        List<Item> items = new ArrayList<>();
        for (Actor actor : actors) {
            GpuMesh mesh = upload(
                    new FigureKey(actor.figure(), projection.level()),
                    () -> actor.figure().mesh(projection.level()));
            addIfSeen(Item.snapped(mesh, actor, projection), projection, view, items);
        }
        return items;
    }

    /** Starts meshing, on other threads, what a later view will need, and takes in what is ready. Never waits. */
    public void prefetch(City city, Projection projection, PixelRect view) {
        for (Order order : Order.seenIn(city, projection, view, Cuts.NONE)) {
            if (!meshes.containsKey(order.key())) {
                prefetched.computeIfAbsent(
                        order.key(), unused -> CompletableFuture.supplyAsync(order.maker(), ForkJoinPool.commonPool()));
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

    private static void addIfSeen(Item item, Projection projection, PixelRect view, List<Item> items) {
        if (item.mesh().count() > 0 && projection.sees(view, item.bounds())) {
            items.add(item);
        }
    }

    private void load(List<Order> missing) {
        missing.forEach(order -> prefetched.remove(order.key()));
        for (int first = 0; first < missing.size(); first += MESHED_AT_ONCE) {
            List<Order> batch = missing.subList(first, Math.min(missing.size(), first + MESHED_AT_ONCE));
            Iterator<Mesh> built = batch.parallelStream()
                    .map(order -> order.maker().get())
                    .toList()
                    .iterator();
            for (Order order : batch) {
                Mesh mesh = built.next();
                upload(order.key(), () -> mesh);
            }
        }
    }

    private GpuMesh upload(Object key, Supplier<Mesh> maker) {
        return meshes.computeIfAbsent(key, unused -> {
            GpuMesh uploaded = GpuMesh.upload(maker.get(), atlas, indices);
            bytes += uploaded.bytes();
            return uploaded;
        });
    }

    private void trimTo(long limit) {
        for (Iterator<GpuMesh> oldest = meshes.values().iterator(); bytes > limit; oldest.remove()) {
            GpuMesh mesh = oldest.next();
            bytes -= mesh.bytes();
            mesh.quads().close();
        }
    }

    @Override
    public void close() {
        trimTo(0);
        indices.close();
        atlas.close();
    }
}
