package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Set;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Variants;

/** Reads the surfaces; writes how much light from lamps falls on each pixel. Lamps cast no shadows. */
public final class LampPass implements AutoCloseable {
    private final Variants variants = Shaders.of("rect.vert", "lamp.frag");
    private final Rects rects = new Rects();

    public void draw(View view, List<Light> lights, Targets targets) {
        IntArrayList words = new IntArrayList(lights.size() * Rects.WORDS);
        for (Light light : lights) {
            view.add(view.projection().cover(light.bounds()), words);
            for (double number : new double[] {
                light.x(),
                light.heightPx(),
                light.z(),
                light.reachTexels(),
                light.beamX(),
                light.beamZ(),
                light.strength(),
                light.haloPx() / (1 << view.projection().level())
            }) {
                words.add(Float.floatToRawIntBits((float) number));
            }
        }
        view.describeTo(variants.with(Set.of()))
                .set("surfaces", 0, targets.surfaces)
                .set("targetSize", targets.width, targets.height);
        targets.lamps.sum(targets.width, targets.height, () -> rects.draw(words.toIntArray()));
    }

    @Override
    public void close() {
        rects.close();
        variants.close();
    }
}
