package org.rowhome.renderer;

import java.util.List;
import java.util.Optional;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.pass.GeometryPass;
import org.rowhome.renderer.pass.LightPass;
import org.rowhome.renderer.pass.LinePass;
import org.rowhome.renderer.pass.ShadowPass;
import org.rowhome.renderer.pass.Targets;
import org.rowhome.renderer.pass.View;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.Scene;

/** Draws frames with the OpenGL context that is current on its thread. */
public final class Renderer implements AutoCloseable {
    private static final int MAX_PART_PX = 1280;
    private static final int MIN_PART_PX = 8;

    private final Scene scene = new Scene();
    private final ShadowPass shadows = new ShadowPass();
    private final GeometryPass geometry = new GeometryPass();
    private final LightPass light = new LightPass();
    private final LinePass lines = new LinePass();
    private Targets targets = new Targets(1, 1);

    public Picture draw(Staging staging) {
        PixelRect canvas = staging.camera().canvas();
        Picture picture = new Picture(
                canvas.width(), canvas.height(), Palette.of(staging.city().style()));
        drawInParts(staging, canvas, picture);
        return picture;
    }

    /** The pixel lock makes parts join without a seam, so anything too large to draw at once is halved. */
    private void drawInParts(Staging staging, PixelRect part, Picture picture) {
        int side = Math.max(part.width(), part.height());
        Optional<byte[]> pixels = side > MAX_PART_PX ? Optional.empty() : scene.attempt(() -> frame(staging, part));
        if (pixels.isPresent()) {
            PixelRect canvas = staging.camera().canvas();
            picture.paste(pixels.get(), part.left() - canvas.left(), part.top() - canvas.top(), part.width());
        } else if (side > MIN_PART_PX) {
            part.halves().forEach(half -> drawInParts(staging, half, picture));
        } else {
            throw new IllegalStateException("a part of " + side + " pixels does not fit the renderer's caches");
        }
    }

    private Optional<byte[]> frame(Staging staging, PixelRect part) {
        View view = View.of(staging.camera().projection(), part.grown(Camera.MARGIN_PX));
        List<Item> items = scene.items(staging.city(), view.projection(), view.rect(), staging.cuts());
        items.addAll(scene.actors(staging.actors(), view.projection(), view.rect()));
        if (!shadows.draw(staging.city(), scene, view, items, staging.sun())) {
            return Optional.empty();
        }
        if (!targets.fit(view.rect())) {
            targets.close();
            targets = new Targets(view.rect().width(), view.rect().height());
        }
        geometry.draw(view, items, scene.atlas(), staging.camera().isSquareOn(), targets);
        light.draw(view, staging.sun(), shadows, targets);
        lines.draw(view, staging.sun(), targets);
        return Optional.of(targets.read(Camera.MARGIN_PX));
    }

    @Override
    public void close() {
        targets.close();
        lines.close();
        light.close();
        geometry.close();
        shadows.close();
        scene.close();
    }
}
