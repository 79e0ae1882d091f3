package org.rowhome.renderer.pass;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Quads;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Finish;

/**
 * Reads the meshes and the atlas; writes the nearest surface in each pixel, and marks those that actors shade.
 *
 * <p>In a run of frames only the damage is drawn again. A face that touches it is drawn whole, which does no harm: where
 * nothing has changed, it fails the depth test.
 */
public final class GeometryPass implements AutoCloseable {
    private final Variants surfaces = Shaders.ready("face.vert", "geometry.frag");
    private final Variants shadows = Shaders.ready("face.vert", "actor-shadow.frag");
    private final Variants eraser = Shaders.of("rect.vert", "erase.frag");
    private final Quads quads = new Quads();
    private final Rects rects = new Rects();
    private final Sheet work = Sheet.blank();
    private final Texture atlas;

    /** The last frame of a run, without its actors. */
    private @Nullable Sheet backdrop;

    /** What both sheets hold, if they are in a run. */
    private @Nullable Contents last;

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

    /**
     * Returns where the surfaces differ from those of the last call.
     *
     * @param following whether this frame is one of a run, so that keeping it is worth a copy
     */
    public Damage draw(View view, List<Item> items, Staging staging, boolean following, Targets targets) {
        Contents now = Contents.of(view, items, staging);
        List<PixelRect> areas = view.rect().tiles(Page.WIDTH, Page.HEIGHT);
        if (following && areas.size() == 1 && now.setting().debug() == Finish.Debug.NONE) {
            boolean inPlace = last != null && last.area().equals(now.area());
            Damage damage = follow(now);
            (inPlace ? damage.rects() : areas).forEach(rect -> hand(now, rect, targets));
            return damage;
        }
        last = null;
        for (PixelRect area : areas) {
            drawStill(work, now, area, !now.actors().isEmpty());
            drawActors(now, area, Damage.whole(area), work.occlusion());
            hand(now, area, targets);
        }
        return Damage.whole(view.rect());
    }

    private Damage follow(Contents now) {
        Sheet still = backdrop == null ? Sheet.blank() : backdrop;
        backdrop = still;
        Contents before = last;
        last = now;
        Damage damage = Damage.none(now.area());
        if (before != null && now.continues(before)) {
            List<PixelRect> uncovered = now.area().without(before.area());
            uncovered.forEach(strip -> drawStill(still, now, strip, true));
            now.addStillChanges(before, damage);
            repair(still, now, damage);
            uncovered.forEach(damage::add);
            now.addActorChanges(before, damage);
        } else {
            drawStill(still, now, now.area(), true);
            damage.addAll();
        }
        windows(now, damage).forEach(window -> still.target().copy(window, work.target(), window));
        drawActors(now, now.area(), damage, still.occlusion());
        return damage;
    }

    private void drawStill(Sheet sheet, Contents now, PixelRect area, boolean actorsFollow) {
        sheet.target().resumeFaces();
        now.setting().pagesUnder(area).forEach(page -> sheet.target().erase(page.window()));
        fill(sheet, now, area, Damage.whole(area), actorsFollow);
    }

    private void repair(Sheet sheet, Contents now, Damage damage) {
        List<PixelRect> windows = windows(now, damage);
        if (!windows.isEmpty()) {
            eraser.with(Set.of()).set("targetSize", Page.WIDTH, Page.HEIGHT);
            sheet.target().erasing(Page.WIDTH, Page.HEIGHT, () -> rects.draw(windows));
            fill(sheet, now, damage.rects().stream().reduce(PixelRect::union).orElseThrow(), damage, true);
        }
    }

    private void fill(Sheet sheet, Contents now, PixelRect area, Damage damage, boolean actorsFollow) {
        List<Page> pages = now.setting().pagesUnder(area);
        sheet.target().resumeFaces();
        pages.forEach(page -> drawOn(sheet, page, now, now.still(), damage));
        if (actorsFollow && now.setting().cullsActors()) {
            pages.forEach(page -> sheet.occlusion().update(sheet.target(), page.window()));
        }
    }

    private void drawActors(Contents now, PixelRect area, Damage damage, Occlusion occlusion) {
        boolean culls = now.setting().cullsActors();
        int base = now.setting().baseDepth();
        Sun sun = now.sun();
        work.target().resumeFaces();
        for (Page page : now.setting().pagesUnder(area)) {
            List<Item> shown = now.actors().stream()
                    .filter(actor -> !(culls && occlusion.hides(actor, page, base)))
                    .toList();
            FaceSetup faces = drawOn(work, page, now, shown, damage);
            if (sun != null) {
                shadows.with(Set.of());
                work.target().marking(() -> {
                    now.actors().stream()
                            .filter(actor ->
                                    actor.castsOwnShadow() && !(culls && occlusion.hidesShadow(actor, sun, page, base)))
                            .forEach(actor -> faces.addShadow(actor, sun));
                    quads.draw();
                });
            }
        }
    }

    private FaceSetup drawOn(Sheet sheet, Page page, Contents now, List<Item> items, Damage damage) {
        Setting setting = now.setting();
        sheet.target().restrictTo(page.window(), (double) page.depthRange() / View.DEPTH_RANGE);
        surfaces.with(setting.features())
                .set("atlas", 0, atlas)
                .set(
                        "settings",
                        (page.lowestDepth() - setting.baseDepth()) * View.DEPTH_STEPS + View.DEPTH_MIDDLE,
                        page.projection().level(),
                        setting.litWindows(),
                        setting.debug().compareTo(Finish.Debug.TEXEL_PHASE));
        FaceSetup faces = new FaceSetup(quads, page, setting.manner(), now.breeze(), damage);
        items.forEach(item -> faces.add(item, 0, item.mesh().count()));
        quads.draw();
        return faces;
    }

    /** Unwraps an area of the finished sheet into the targets. */
    private void hand(Contents now, PixelRect area, Targets targets) {
        now.setting()
                .pagesUnder(area)
                .forEach(page -> work.target()
                        .copy(page.window(), targets.geometry, page.part().from(now.area())));
    }

    /** Where the damage is in a sheet. */
    private static List<PixelRect> windows(Contents now, Damage damage) {
        return damage.rects().stream()
                .flatMap(rect -> now.setting().pagesUnder(rect).stream())
                .map(Page::window)
                .toList();
    }

    @Override
    public void close() {
        if (backdrop != null) {
            backdrop.close();
        }
        work.close();
        rects.close();
        quads.close();
        eraser.close();
        shadows.close();
        surfaces.close();
    }
}
