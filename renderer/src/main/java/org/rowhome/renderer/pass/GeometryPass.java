package org.rowhome.renderer.pass;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.renderer.shot.Finish;

/** Reads the meshes and the atlas; writes the nearest surface in each pixel. */
public final class GeometryPass implements AutoCloseable {
    private final Variants variants = Shaders.ready("face.vert", "geometry.frag");

    public void draw(View view, List<Item> items, Texture atlas, Staging staging, Targets targets) {
        Mood mood = staging.mood();
        Map<Long, Ramp> flashes = staging.effects().flashes();
        Set<String> features = mood.features();
        if (!flashes.isEmpty()) {
            features.add("FLASH");
        }
        Program program = variants.with(features);
        targets.geometry.beginFaces();
        view.describeTo(program)
                .set("atlas", 0, atlas)
                .set("squareOn", staging.camera().isSquareOn() ? 1 : 0)
                .set("wind", swayPx(mood, view.projection().level()), mood.loopTurns())
                .set(
                        "slip",
                        staging.camera().slide().right(),
                        staging.camera().slide().down())
                .set("litWindows", (int) (mood.litWindows() * 128))
                .set("texelView", mood.finish().debug().compareTo(Finish.Debug.TEXEL_PHASE));
        for (Item item : items) {
            view.place(item, program);
            if (!flashes.isEmpty()) {
                Ramp flash = flashes.get(item.thing());
                program.set("flashRamp", flash == null ? -1 : flash.ordinal());
            }
            if (mood.finish().jitterPx() > 0) {
                program.set(
                        "jitter",
                        item.isActor() ? mood.finish().jitterPx() : 0,
                        Math.floor((item.origin().x() + item.origin().z() * 3) / 4));
            }
            item.mesh().quads().draw(0, item.mesh().count());
        }
    }

    private static double swayPx(Mood mood, int level) {
        boolean still = level > 1 || mood.conditions().season() == Conditions.Season.WINTER;
        return still ? 0 : mood.conditions().weather() == Conditions.Weather.CLEAR ? 0.75 : 1.3;
    }

    @Override
    public void close() {
        variants.close();
    }
}
