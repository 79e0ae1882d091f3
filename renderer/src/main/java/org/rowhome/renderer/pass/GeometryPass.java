package org.rowhome.renderer.pass;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Quads;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.sim.cut.Cuts;

/**
 * Reads the meshes and the atlas; writes the nearest surface in each pixel, and marks those that actors shade.
 *
 * <p>Pages wrap round the buffers, so those under any area of a page's size fit in together, and after a pan only the
 * uncovered strips of what stands still need be drawn.
 */
public final class GeometryPass implements AutoCloseable {
    /** Anyone higher up is at a window or on a roof, with no level ground round them to shade. */
    private static final int HIGHEST_CASTER_PX = 2 * Grid.CURB_PX;
    /** Anything larger is a room or a plinth. */
    private static final int LONGEST_CASTER_TEXELS = 2 * Vehicle.LONGEST_TEXELS;

    /** Nearest first, so that the depth test spares the shader; the ground last, as it comes. No camera changes this order. */
    private static final Comparator<Item> NEAREST_FIRST =
            Comparator.comparingDouble(item -> item.tag() == 0 ? Double.MAX_VALUE : -item.depth());

    /** All that decides the surface in a world pixel, apart from actors. */
    private record Setting(
            long city,
            Box bounds,
            Projection projection,
            int baseDepth,
            Cuts cuts,
            Set<String> features,
            Manner manner,
            int litWindows,
            Finish.Debug debug) {
        static Setting of(Staging staging, View view) {
            Mood mood = staging.mood();
            Cuts cuts = staging.cuts();
            Set<String> features = mood.features();
            if (!staging.effects().flashes().isEmpty()) {
                features.add("FLASH");
            }
            return new Setting(
                    staging.city().serial(),
                    staging.city().bounds(),
                    view.projection(),
                    view.baseDepth(),
                    new Cuts(Map.copyOf(cuts.heightsPx()), Set.copyOf(cuts.uncapped()), cuts.underground()),
                    features,
                    Manner.of(staging),
                    (int) (mood.litWindows() * 128),
                    mood.finish().debug());
        }

        /** Close up there are too few to pay for reading the depths back. */
        boolean cullsActors() {
            return projection.level() > 0 && debug != Finish.Debug.UNLOCKED;
        }

        List<Page> pagesUnder(PixelRect area) {
            return debug == Finish.Debug.UNLOCKED
                    ? List.of(Page.at(area.left(), area.top(), area, projection, bounds))
                    : Page.under(area, projection, bounds);
        }
    }

    /** Surfaces and their depths, for a page's worth of pixels. */
    private record Sheet(Texture colour, Texture depth, Framebuffer target, Occlusion occlusion) {
        static Sheet blank() {
            Texture colour = new Texture(Texture.Format.TWO_WORDS, Page.WIDTH, Page.HEIGHT);
            Texture depth = new Texture(Texture.Format.DEPTH, Page.WIDTH, Page.HEIGHT);
            return new Sheet(colour, depth, new Framebuffer().colour(colour).depth(depth), new Occlusion());
        }

        void close() {
            target.close();
            depth.close();
            colour.close();
        }
    }

    private record Kept(Sheet sheet, Setting setting, PixelRect area) {}

    private final Variants surfaces = Shaders.ready("face.vert", "geometry.frag");
    private final Variants shadows = Shaders.ready("face.vert", "actor-shadow.frag");
    private final Quads quads = new Quads();
    private final Sheet work = Sheet.blank();

    private final Texture atlas;
    private @Nullable Kept kept;

    public GeometryPass(Texture atlas) {
        this.atlas = atlas;
    }

    /** Makes the driver compile the usual shaders now. */
    public void warmUp() {
        work.target().beginFaces();
        surfaces.with(Set.of()).set("atlas", 0, atlas);
        quads.drawNothing();
        shadows.with(Set.of());
        work.target().marking(quads::drawNothing);
    }

    /** {@code following} says that this frame is one of a run, so that keeping what stands still is worth a copy. */
    public void draw(View view, List<Item> items, Staging staging, boolean following, Targets targets) {
        Setting setting = Setting.of(staging, view);
        Map<Boolean, List<Item>> byActor =
                items.stream().sorted(NEAREST_FIRST).collect(Collectors.partitioningBy(Item::isActor));
        List<Item> still = Objects.requireNonNull(byActor.get(false));
        List<Item> actors = Objects.requireNonNull(byActor.get(true));
        boolean shaded =
                staging.effects().room() == null && !staging.mood().finish().isDiagram();
        Sun sun = shaded ? staging.mood().sky().sun() : null;
        for (PixelRect area : view.rect().tiles(Page.WIDTH, Page.HEIGHT)) {
            List<Page> pages = setting.pagesUnder(area);
            boolean keeps = following && area.equals(view.rect()) && setting.debug() == Finish.Debug.NONE;
            Sheet backdrop = keeps ? keep(area, setting, still) : work;
            if (keeps) {
                pages.forEach(page -> backdrop.target().copy(page.window(), work.target(), page.window()));
                work.target().resumeFaces();
            } else {
                redraw(work, pages, setting, still, !actors.isEmpty());
            }
            for (Page page : pages) {
                drawActors(page, setting, actors, sun, backdrop.occlusion());
            }
            pages.forEach(page -> work.target()
                    .copy(page.window(), targets.geometry, page.part().from(view.rect())));
        }
    }

    /** Brings the kept sheet up to date for an area. */
    private Sheet keep(PixelRect area, Setting setting, List<Item> still) {
        Sheet sheet = kept == null ? Sheet.blank() : kept.sheet();
        List<PixelRect> strips =
                kept != null && kept.setting().equals(setting) && kept.area().overlaps(area)
                        ? area.without(kept.area())
                        : List.of(area);
        redraw(
                sheet,
                strips.stream()
                        .flatMap(strip -> setting.pagesUnder(strip).stream())
                        .toList(),
                setting,
                still,
                true);
        kept = new Kept(sheet, setting, area);
        return sheet;
    }

    private void redraw(Sheet sheet, List<Page> pages, Setting setting, List<Item> still, boolean actorsFollow) {
        sheet.target().resumeFaces();
        pages.forEach(page -> sheet.target().erase(page.window()));
        pages.forEach(page -> drawOn(sheet, page, setting, still));
        if (actorsFollow && setting.cullsActors()) {
            pages.forEach(page -> sheet.occlusion().update(sheet.target(), page.window()));
        }
    }

    /** They cast shadows if there is a sun. */
    private void drawActors(Page page, Setting setting, List<Item> actors, @Nullable Sun sun, Occlusion occlusion) {
        boolean culls = setting.cullsActors();
        int base = setting.baseDepth();
        FaceSetup faces = drawOn(
                work,
                page,
                setting,
                actors.stream()
                        .filter(actor -> !(culls && occlusion.hides(actor, page, base)))
                        .toList());
        if (sun != null) {
            shadows.with(Set.of());
            work.target().marking(() -> {
                actors.stream()
                        .filter(actor ->
                                castsShadow(actor) && !(culls && occlusion.hidesShadow(actor, sun, page, base)))
                        .forEach(actor -> faces.addShadow(actor, sun));
                quads.draw();
            });
        }
    }

    private FaceSetup drawOn(Sheet sheet, Page page, Setting setting, List<Item> items) {
        sheet.target().restrictTo(page.window(), (double) page.depthRange() / View.DEPTH_RANGE);
        surfaces.with(setting.features())
                .set("atlas", 0, atlas)
                .set(
                        "settings",
                        (page.lowestDepth() - setting.baseDepth()) * View.DEPTH_STEPS + View.DEPTH_MIDDLE,
                        page.projection().level(),
                        setting.litWindows(),
                        setting.debug().compareTo(Finish.Debug.TEXEL_PHASE));
        FaceSetup faces = new FaceSetup(quads, page, setting.manner());
        items.forEach(item -> faces.add(item, 0, item.mesh().count()));
        quads.draw();
        return faces;
    }

    private static boolean castsShadow(Item actor) {
        return Math.abs(actor.origin().y()) <= HIGHEST_CASTER_PX
                && actor.bounds().maxX() - actor.bounds().minX() < LONGEST_CASTER_TEXELS;
    }

    @Override
    public void close() {
        if (kept != null) {
            kept.sheet().close();
        }
        work.close();
        quads.close();
        shadows.close();
        surfaces.close();
    }
}
