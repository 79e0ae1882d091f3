package org.rowhome.renderer.pass;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Quads;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Finish;

/** Reads the meshes and the atlas; writes the nearest surface in each pixel, and marks those that actors shade. */
public final class GeometryPass implements AutoCloseable {
    /** Anyone higher up is at a window or on a roof, with no level ground round them to shade. */
    private static final int HIGHEST_CASTER_PX = 2 * Grid.CURB_PX;
    /** Anything larger is a room or a plinth. */
    private static final int LONGEST_CASTER_TEXELS = 2 * Vehicle.LONGEST_TEXELS;

    /** Nearest first, so that the depth test spares the shader; the ground last, as it comes. No camera changes this order. */
    private static final Comparator<Item> NEAREST_FIRST =
            Comparator.comparingDouble(item -> item.tag() == 0 ? Double.MAX_VALUE : -item.depth());

    private final Variants surfaces = Shaders.ready("face.vert", "geometry.frag");
    private final Variants shadows = Shaders.ready("face.vert", "actor-shadow.frag");
    private final Texture colour = new Texture(Texture.Format.TWO_WORDS, Page.WIDTH, Page.HEIGHT);
    private final Texture depth = new Texture(Texture.Format.DEPTH, Page.WIDTH, Page.HEIGHT);
    private final Framebuffer pages = new Framebuffer().colour(colour).depth(depth);
    private final Quads quads = new Quads();

    public void draw(View view, List<Item> items, Texture atlas, Staging staging, Targets targets) {
        Mood mood = staging.mood();
        Set<String> features = mood.features();
        if (!staging.effects().flashes().isEmpty()) {
            features.add("FLASH");
        }
        Manner manner = Manner.of(staging);
        List<Item> sorted = items.stream().sorted(NEAREST_FIRST).toList();
        List<Item> casters = staging.effects().room() != null || mood.finish().isDiagram()
                ? List.of()
                : items.stream().filter(GeometryPass::castsShadow).toList();
        // Pages wrap round the buffers, so those under an area of a page's size fit in together.
        for (PixelRect area : view.rect().tiles(Page.WIDTH, Page.HEIGHT)) {
            Box city = staging.city().bounds();
            List<Page> under = mood.finish().debug() == Finish.Debug.UNLOCKED
                    ? List.of(Page.at(area.left(), area.top(), area, view.projection(), city))
                    : Page.under(area, view.projection(), city);
            pages.beginFaces();
            for (Page page : under) {
                pages.restrictTo(page.window(), (double) page.depthRange() / View.DEPTH_RANGE);
                surfaces.with(features)
                        .set("atlas", 0, atlas)
                        .set(
                                "settings",
                                (page.lowestDepth() - view.baseDepth()) * View.DEPTH_STEPS + View.DEPTH_MIDDLE,
                                view.projection().level(),
                                (int) (mood.litWindows() * 128),
                                mood.finish().debug().compareTo(Finish.Debug.TEXEL_PHASE));
                FaceSetup faces = new FaceSetup(quads, page, manner);
                sorted.forEach(item -> faces.add(item, 0, item.mesh().count()));
                quads.draw();
                shadows.with(Set.of());
                pages.marking(() -> {
                    casters.forEach(item -> faces.addShadow(item, mood.sky().sun()));
                    quads.draw();
                });
            }
            under.forEach(page ->
                    pages.copy(page.window(), targets.geometry, page.part().from(view.rect())));
        }
    }

    private static boolean castsShadow(Item item) {
        return item.isActor()
                && Math.abs(item.origin().y()) <= HIGHEST_CASTER_PX
                && item.bounds().maxX() - item.bounds().minX() < LONGEST_CASTER_TEXELS;
    }

    @Override
    public void close() {
        quads.close();
        pages.close();
        depth.close();
        colour.close();
        shadows.close();
        surfaces.close();
    }
}
