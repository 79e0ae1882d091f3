package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;

/** Reads the surfaces; writes how much light from lamps falls on each pixel. Lamps cast no shadows. */
public final class LampPass implements AutoCloseable {
    /** Pools are wider than the height of their lamp would make them. */
    private static final double WEIGHT_BELOW = 0.4;

    private static final int LOWEST_LIT_PX = -8;
    private static final int RIM_POINTS = 12;

    private final Variants variants = Shaders.of("rect.vert", "lamp.frag");
    private final Rects rects = new Rects();

    /** Leaves all else dark. */
    public void draw(View view, List<Light> lights, Mood mood, Targets targets, Damage wanted) {
        IntArrayList words = new IntArrayList(lights.size() * Rects.WORDS);
        List<PixelRect> parts = wanted.rects();
        for (Light light : lights) {
            PixelRect lit = reach(light, view.projection());
            for (PixelRect part : parts) {
                if (lit.overlaps(part)) {
                    view.add(lit.intersection(part), words);
                    describe(light, view.projection().level(), words);
                }
            }
        }
        view.describeTo(variants.with(mood.features()))
                .set("surfaces", 0, targets.surfaces)
                .set("heightWeights", weightAbove(view.projection()), WEIGHT_BELOW)
                .set("targetSize", targets.width, targets.height);
        targets.lamps.sum(targets.width, targets.height, () -> rects.draw(words.toIntArray()));
    }

    private static void describe(Light light, int level, IntArrayList words) {
        for (double number : new double[] {
            light.x(),
            light.heightPx(),
            light.z(),
            light.reachTexels(),
            light.beamX(),
            light.beamZ(),
            light.strength(),
            light.haloPx() / (1 << level)
        }) {
            words.add(Float.floatToRawIntBits((float) number));
        }
    }

    /** Zoomed out, light climbs higher, so that it shows between the roofs. */
    private static double weightAbove(Projection projection) {
        return projection.level() < 2 ? 1.2 : 0.82;
    }

    /** The pixels under a light's dome or beam: far fewer than under its box, and each costs a run of the shader. */
    static PixelRect reach(Light light, Projection projection) {
        double narrow = Math.hypot(light.beamX(), light.beamZ());
        double spread = StrictMath.acos(Math.max(-1, 1 - 1 / narrow));
        double aim = StrictMath.atan2(light.beamZ(), light.beamX());
        double above = light.reachTexels() / weightAbove(projection);
        double foot = Math.max(
                light.heightPx() - light.reachTexels() / WEIGHT_BELOW, Math.min(0, light.heightPx()) + LOWEST_LIT_PX);
        Vector3d centre = projection.project(light.x(), light.heightPx(), light.z());
        Envelope pixels = new Envelope(centre.x, centre.x, centre.y, centre.y);
        pixels.expandBy(light.haloPx() / (1 << projection.level()));
        Vector3d image = projection.project(light.x(), -light.heightPx() - light.haloPx(), light.z());
        pixels.expandToInclude(image.x, light.haloPx() > 0 ? image.y + 1 : centre.y);
        for (int point = 0; point <= RIM_POINTS; point++) {
            double angle = aim + spread * (2.0 * point / RIM_POINTS - 1);
            double x = light.reachTexels() * StrictMath.cos(angle);
            double z = light.reachTexels() * StrictMath.sin(angle);
            for (double[] ring : new double[][] {
                {0, foot},
                {1, foot},
                {1, light.heightPx()},
                {0.62, light.heightPx() + above * 0.78},
                {0, light.heightPx() + above}
            }) {
                Vector3d at = projection.project(light.x() + x * ring[0], ring[1], light.z() + z * ring[0]);
                pixels.expandToInclude(at.x, at.y);
            }
        }
        return PixelRect.around(pixels);
    }

    @Override
    public void close() {
        rects.close();
        variants.close();
    }
}
