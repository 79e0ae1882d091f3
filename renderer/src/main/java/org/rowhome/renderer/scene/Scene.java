package org.rowhome.renderer.scene;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.QuadBuffer;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.sim.cut.Cuts;

/** Finds what a projection sees, and keeps its meshes on the GPU in a cache that is bounded in bytes. */
public final class Scene implements AutoCloseable {
    private static final long MAX_BYTES = 192L << 20;
    private static final int MESHED_AT_ONCE = 512;

    private record Key(long city, long thing, int level, boolean cap) {}

    private record Wanted(Key key, Thing thing, int cutPx) {}

    private final Atlas atlas = new Atlas();
    private final QuadBuffer.Indices indices = new QuadBuffer.Indices();
    private final Map<Key, GpuMesh> meshes = new LinkedHashMap<>(1024, 0.75f, true);
    private long bytes;

    public Texture atlas() {
        return atlas.texture();
    }

    /** What can show in a view, in an order that does not depend on the view. Valid until {@link #attempt} ends. */
    public List<Item> items(City city, Projection projection, PixelRect view, Cuts cuts) {
        List<Wanted> wanted = new ArrayList<>();
        Envelope ground =
                projection.groundUnder(view, city.bounds().minH(), city.bounds().maxH());
        for (Cell cell : city.cells(ground, box -> projection.sees(view, box))) {
            for (Thing thing : cell.things()) {
                int cutPx = cuts.heightPx(thing);
                if (projection.sees(view, thing.bounds().cutAt(cutPx))) {
                    wanted.add(new Wanted(new Key(city.serial(), thing.id(), projection.level(), false), thing, cutPx));
                    if (cutPx != Cuts.UNCUT && thing instanceof Building) {
                        wanted.add(
                                new Wanted(new Key(city.serial(), thing.id(), projection.level(), true), thing, cutPx));
                    }
                }
            }
        }
        load(
                new Models(city),
                wanted.stream().filter(want -> !meshes.containsKey(want.key())).toList());
        List<Item> items = new ArrayList<>();
        for (Wanted want : wanted) {
            Item item = new Item(
                    Objects.requireNonNull(meshes.get(want.key())),
                    tag(want.thing()),
                    want.cutPx(),
                    want.key().cap());
            if (item.mesh().count() > 0 && projection.sees(view, item.bounds())) {
                items.add(item);
            }
        }
        return items;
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

    private void load(Models models, List<Wanted> missing) {
        for (int first = 0; first < missing.size(); first += MESHED_AT_ONCE) {
            List<Wanted> batch = missing.subList(first, Math.min(missing.size(), first + MESHED_AT_ONCE));
            List<Mesh> built = batch.parallelStream()
                    .map(want -> want.key().cap()
                            ? models.cap((Building) want.thing(), want.key().level())
                            : models.mesh(want.thing(), want.key().level()))
                    .toList();
            for (int i = 0; i < batch.size(); i++) {
                Mesh mesh = built.get(i);
                meshes.computeIfAbsent(batch.get(i).key(), unused -> {
                    GpuMesh uploaded = GpuMesh.upload(mesh, atlas, indices);
                    bytes += uploaded.bytes();
                    return uploaded;
                });
            }
        }
    }

    private void trimTo(long limit) {
        for (Iterator<GpuMesh> oldest = meshes.values().iterator(); bytes > limit; oldest.remove()) {
            GpuMesh mesh = oldest.next();
            bytes -= mesh.bytes();
            mesh.quads().close();
        }
    }

    private static int tag(Thing thing) {
        return thing instanceof Building || thing instanceof Prop ? 1 + Math.floorMod(thing.id(), 255) : 0;
    }

    @Override
    public void close() {
        trimTo(0);
        indices.close();
        atlas.close();
    }
}
