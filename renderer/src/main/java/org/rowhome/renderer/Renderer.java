package org.rowhome.renderer;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.light.Plumes;
import org.rowhome.renderer.pass.Damage;
import org.rowhome.renderer.pass.DebugPass;
import org.rowhome.renderer.pass.GeometryPass;
import org.rowhome.renderer.pass.ShadowPass;
import org.rowhome.renderer.pass.Targets;
import org.rowhome.renderer.pass.View;
import org.rowhome.renderer.present.Presenter;
import org.rowhome.renderer.present.Screen;
import org.rowhome.renderer.scene.Footholds;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.Modeller;
import org.rowhome.renderer.scene.Scene;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.renderer.shot.Shot;

/** Draws frames with the OpenGL context that is current on its thread. */
public final class Renderer implements AutoCloseable {
    /** The longest side that is drawn at once for a picture. */
    static final int MAX_PART_PX = 1280;

    private static final int MIN_PART_PX = 8;

    /** A run of frames moves over the world in such steps, so that most of them uncover nothing. */
    private static final int STRIDE_PX = 16;

    private final Scene scene;
    private final ShadowPass shadows = new ShadowPass();
    private final GeometryPass geometry;
    private final Illumination illumination;
    private final DebugPass debug = new DebugPass();
    private final Presenter presenter = new Presenter();
    private final Consumer<String> laps;
    private Footholds footholds = new Footholds();
    private Targets targets = Targets.tiny();

    /** What the presenter holds, if that is the last frame that was drawn. */
    private @Nullable PixelRect presented;

    public Renderer() {
        this(Modeller.STANDARD, pass -> {});
    }

    /** {@code laps} is told the name of each pass as it ends, for timing. */
    public Renderer(Modeller modeller, Consumer<String> laps) {
        scene = new Scene(modeller);
        geometry = new GeometryPass(scene.atlas());
        illumination = new Illumination(shadows, laps);
        this.laps = laps;
    }

    /** Any rectangle of the staging's world pixels. */
    public Picture draw(Staging staging, PixelRect area) {
        Picture picture = new Picture(area.width(), area.height(), staging.palette());
        drawInParts(staging, area, area, picture);
        return picture;
    }

    /** The camera's canvas, drawn as {@link #present} draws it: keeping what stands still from one frame to the next. */
    public Picture follow(Staging staging) {
        PixelRect canvas = staging.camera().canvas();
        PixelRect part = followed(staging);
        if (nextInRun(staging, part).isEmpty()) {
            return draw(staging, canvas);
        }
        Picture picture = new Picture(canvas.width(), canvas.height(), staging.palette());
        picture.paste(targets.read(canvas.from(part.grown(Camera.MARGIN_PX))), 0, 0, canvas.width());
        return picture;
    }

    /** Compiles the shaders of an ordinary picture, which is best done while its city is still being read. */
    public void warmUp() {
        shadows.warmUp(scene.atlas());
        geometry.warmUp();
        illumination.warmUp(targets);
    }

    /** Draws the camera's canvas into the current window. The caller swaps the buffers. */
    public void present(Staging staging, Screen screen) {
        PixelRect canvas = staging.camera().canvas();
        PixelRect part = followed(staging);
        illumination.warmUpWalk(staging.mood());
        boolean inPlace = part.equals(presented);
        Optional<Damage> changed = nextInRun(staging, part);
        if (changed.isPresent()) {
            PixelRect all = new PixelRect(0, 0, targets.width(), targets.height());
            presenter.load(
                    targets.indices(), all, inPlace ? changed.get().inTargets() : List.of(all), staging.palette());
            presented = part;
        } else {
            presenter.load(draw(staging, part.grown(Camera.MARGIN_PX)));
        }
        Shot.Pan slide = staging.camera().slide();
        int right = canvas.left() + canvas.width() / 2 - part.left() - part.width() / 2;
        int down = canvas.top() + canvas.height() / 2 - part.top() - part.height() / 2;
        presenter.show(screen, new Shot.Pan(slide.right() + right, slide.down() + down));
    }

    /** Meshes, on other threads, what lies within some pixels of the canvas, and draws a little of its shadows. Never waits. */
    public void prefetch(Staging staging, int aheadPx) {
        View ahead =
                View.of(staging.camera().projection(), staging.camera().canvas().grown(aheadPx));
        scene.attempt(() -> {
            scene.prefetch(staging.city(), ahead.projection(), ahead.rect())
                    .ifPresent(seen -> shadows.prefetch(staging.city(), scene, ahead, seen, staging.mood()));
            return Optional.empty();
        });
    }

    /** Meshes the first part of a canvas. */
    void prepare(Staging staging) {
        PixelRect part =
                staging.camera().canvas().tiles(MAX_PART_PX, MAX_PART_PX).getFirst();
        View view = View.of(staging.camera().projection(), part.grown(Camera.MARGIN_PX));
        scene.attempt(() -> Optional.of(scene.items(staging.city(), view.projection(), view.rect(), staging.cuts())));
    }

    Presenter presenter() {
        return presenter;
    }

    /** What is drawn for a canvas in a run of frames. */
    private static PixelRect followed(Staging staging) {
        PixelRect canvas = staging.camera().canvas();
        return staging.mood().finish().debug() == Finish.Debug.UNLOCKED
                ? canvas
                : new PixelRect(
                        canvas.left() - Math.floorMod(canvas.left(), STRIDE_PX),
                        canvas.top() - Math.floorMod(canvas.top(), STRIDE_PX),
                        canvas.width() + STRIDE_PX,
                        canvas.height() + STRIDE_PX);
    }

    /** A full atlas is emptied before the frame has touched what is kept, so a second try loses nothing. */
    private Optional<Damage> nextInRun(Staging staging, PixelRect part) {
        Supplier<Optional<Damage>> attempt = () -> scene.attempt(() -> frame(staging, part, true));
        return attempt.get().or(attempt);
    }

    /** The pixel lock makes parts join without a seam, so anything too large to draw at once is halved. */
    private void drawInParts(Staging staging, PixelRect part, PixelRect area, Picture picture) {
        int side = Math.max(part.width(), part.height());
        if (side <= MAX_PART_PX
                && scene.attempt(() -> frame(staging, part, false)).isPresent()) {
            byte[] indices = targets.read(part.from(part.grown(Camera.MARGIN_PX)));
            picture.paste(indices, part.left() - area.left(), part.top() - area.top(), part.width());
        } else if (side > MIN_PART_PX) {
            part.halves().forEach(half -> drawInParts(staging, half, area, picture));
        } else {
            throw new IllegalStateException("a part of " + side + " pixels does not fit the renderer's caches");
        }
    }

    /** Where the picture differs from the last; empty if the part needs more shadow pages than there are. */
    private Optional<Damage> frame(Staging staging, PixelRect part, boolean following) {
        View view = View.of(staging.camera().projection(), part.grown(Camera.MARGIN_PX));
        presented = null;
        Mood mood = staging.mood();
        List<Item> items = scene.items(
                staging.city(),
                view.projection(),
                view.rect().grown(Plumes.reachPx(view.projection())),
                staging.cuts());
        footholds = following ? footholds.next() : footholds;
        items.addAll(scene.actors(
                StreetLife.weathered(staging.actors(), mood.conditions().weather()),
                view.projection(),
                view.rect(),
                following ? footholds : new Footholds()));
        laps.accept("scene");
        if (!targets.fit(view.rect())) {
            targets.close();
            targets = new Targets(view.rect().width(), view.rect().height());
        }
        if (mood.finish().isDiagram()) {
            boolean groups = mood.finish().debug() == Finish.Debug.GROUPS;
            Damage all = geometry.draw(
                    view,
                    groups ? DebugPass.taggedByBlock(items, staging.city(), view) : items,
                    staging,
                    false,
                    targets);
            debug.draw(view, mood.finish().debug(), targets);
            return Optional.of(all);
        }

        boolean shaded = mood.finish().look() != Finish.Look.SPHERE;
        if (shaded && following && !shadows.draw(staging.city(), scene, view, items, mood)) {
            return Optional.empty();
        }
        Damage damage = geometry.draw(view, items, staging, following, targets);
        laps.accept("geometry");
        if (shaded && !following && !shadows.draw(staging.city(), scene, view, targets, mood)) {
            return Optional.empty();
        }
        laps.accept("shadows");
        return Optional.of(illumination.draw(view, staging, items, damage, following, targets));
    }

    @Override
    public void close() {
        targets.close();
        presenter.close();
        debug.close();
        illumination.close();
        geometry.close();
        shadows.close();
        scene.close();
    }
}
