package org.rowhome.renderer.pass;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Quads;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.Scene;
import org.rowhome.renderer.shot.Conditions;

/**
 * Reads the meshes, uncut; writes the height of the highest thing on each of the sun's rays.
 *
 * <p>The map is anchored to the world and drawn in pages, which are kept while the sun stands still.
 */
public final class ShadowPass implements AutoCloseable {
    private static final int LAYERS = 256;

    /** Pages by column and row, wrapping round. */
    private static final int TABLE_SIZE = 128;

    /** As in {@code shadow.glsl}. */
    private static final int LOWEST_PX = -1024;

    private static final int RANGE_PX = 20_480;

    private record Key(long city, Sun sun, boolean leafless, int level, ShadowPages.Square page) {
        Projection projection() {
            return Projection.shadow(sun, level);
        }
    }

    private final Variants withoutGaps = Shaders.ready("face.vert", "shadow-solid.frag");
    private final Variants withGaps = Shaders.ready("face.vert", "shadow-gapped.frag");
    private final Texture heights = new Texture(Texture.Format.SHORT_DEPTH, ShadowPages.SIZE, ShadowPages.SIZE, LAYERS);
    private final Texture table = new Texture(Texture.Format.WORD, TABLE_SIZE, TABLE_SIZE);
    private final Quads quads = new Quads();
    private final Framebuffer target = new Framebuffer();
    private final Map<Key, Integer> layers = new LinkedHashMap<>(LAYERS * 2, 0.75f, true);

    /** Draws the pages that the surfaces in the targets lack. False if they need more than there is room for. */
    public boolean draw(City city, Scene scene, View view, Targets targets, Mood mood) {
        return draw(
                city, scene, keys(city, view, mood, sun -> ShadowPages.lookedUpBy(view, targets.readSurfaces(), sun)));
    }

    /** The same for a run of frames, where most pages are there already and waiting to read the surfaces would cost more. */
    public boolean draw(City city, Scene scene, View view, List<Item> seen, Mood mood) {
        return draw(city, scene, keys(city, view, mood, sun -> ShadowPages.seenBy(view, seen, sun)));
    }

    private boolean draw(City city, Scene scene, List<Key> keys) {
        if (keys.size() > LAYERS) {
            return false;
        }
        // Reading marks the pages that are there as the newest, so that none of them makes way for the others.
        List<Key> missing = keys.stream().filter(key -> layers.get(key) == null).toList();
        if (!missing.isEmpty()) {
            // Meshing first, since adding a tile to the atlas waits for every page that is being drawn.
            List<List<Item>> casters = scene.items(
                    city,
                    missing.getFirst().projection(),
                    missing.stream().map(key -> key.page().rect()).toList());
            IntStream.range(0, missing.size()).forEach(i -> add(missing.get(i), casters.get(i), scene));
        }
        int[] entries = new int[TABLE_SIZE * TABLE_SIZE];
        for (Key key : keys) {
            entries[
                            Math.floorMod(key.page().row(), TABLE_SIZE) * TABLE_SIZE
                                    + Math.floorMod(key.page().column(), TABLE_SIZE)] =
                    Objects.requireNonNull(layers.get(key));
        }
        table.write(0, 0, TABLE_SIZE, TABLE_SIZE, entries);
        return true;
    }

    /** Draws one page that a later view will need, if its meshes are ready; else starts on those. */
    public void prefetch(City city, Scene scene, View ahead, List<Item> seen, Mood mood) {
        List<Key> keys = keys(city, ahead, mood, sun -> ShadowPages.seenBy(ahead, seen, sun));
        if (keys.size() <= LAYERS / 2) {
            keys.stream()
                    .filter(key -> layers.get(key) == null)
                    .findFirst()
                    .ifPresent(key -> scene.prefetch(
                                    city, key.projection(), key.page().rect())
                            .ifPresent(casters -> add(key, casters, scene)));
        }
    }

    private static List<Key> keys(
            City city, View view, Mood mood, Function<Projection, Set<ShadowPages.Square>> pages) {
        Sun sun = mood.sky().sun();
        int level = view.projection().level();
        boolean leafless = mood.conditions().season() == Conditions.Season.WINTER;
        return pages.apply(Projection.shadow(sun, level)).stream()
                .map(page -> new Key(city.serial(), sun, leafless, level, page))
                .toList();
    }

    private void add(Key key, List<Item> casters, Scene scene) {
        int layer = layers.size() < LAYERS
                ? layers.size()
                : Objects.requireNonNull(
                        layers.remove(layers.keySet().iterator().next()));
        PixelRect rect = key.page().rect();
        drawPage(new Page(key.projection(), rect, rect, LOWEST_PX, RANGE_PX), casters, scene.atlas(), layer, key);
        layers.put(key, layer);
    }

    /** Makes the driver compile the usual shaders now. Call it before any page is drawn. */
    public void warmUp(Texture atlas) {
        target.depthLayer(heights, 0).beginFaces();
        withoutGaps.with(Set.of());
        quads.drawNothing();
        withGaps.with(Set.of()).set("atlas", 0, atlas);
        quads.drawNothing();
    }

    /** Sets the samplers of {@code shadow.glsl}. */
    void describeTo(Program program) {
        program.set("shadowHeights", 1, heights).set("shadowTable", 2, table);
    }

    private void drawPage(Page page, List<Item> casters, Texture atlas, int layer, Key key) {
        FaceSetup faces = new FaceSetup(quads, page, Manner.STILL, Breeze.CALM, Damage.whole(page.part()));
        target.depthLayer(heights, layer).beginFaces();
        withoutGaps.with(Set.of());
        casters.forEach(faces::addSolids);
        quads.draw();
        // Bare twigs give no shelter from snow that falls straight down.
        if (key.leafless() && key.sun().equals(Sun.OVERHEAD)) {
            return;
        }
        withGaps.with(key.leafless() ? Set.of("WINTER") : Set.of()).set("atlas", 0, atlas);
        casters.forEach(
                item -> faces.add(item, item.mesh().firstCasting(), item.mesh().firstSolid()));
        quads.draw();
    }

    @Override
    public void close() {
        quads.close();
        target.close();
        table.close();
        heights.close();
        withGaps.close();
        withoutGaps.close();
    }
}
