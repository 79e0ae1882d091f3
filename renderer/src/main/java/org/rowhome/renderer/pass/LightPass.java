package org.rowhome.renderer.pass;

import java.util.Set;
import org.joml.Matrix3d;
import org.rowhome.citygen.file.Resources;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.colour.Lighting;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.sim.ViewAngle;

/** Reads the surfaces, the shadow map and the light of lamps and rooms; adds lines, and writes palette indices. */
public final class LightPass implements AutoCloseable {
    private static final int SPHERE_SIZE = 16;
    private static final double CLOUD_TEXELS_PER_SECOND = 24;

    private final Variants variants = Shaders.ready("rect.vert", "light.frag");
    private final Rects rects = new Rects();
    private final Texture sphere = new Texture(Texture.Format.WORD, SPHERE_SIZE, SPHERE_SIZE);

    public LightPass() {
        sphere.write(0, 0, SPHERE_SIZE, SPHERE_SIZE, paintedSphere());
    }

    public void draw(
            View view, Staging staging, ShadowPass shadows, Texture colourTable, Targets targets, Damage damage) {
        Mood mood = staging.mood();
        Sun sun = mood.sky().sun();
        ViewAngle angle = staging.camera().angle();
        double drift = mood.heldAt(mood.conditions().animationFps()) * CLOUD_TEXELS_PER_SECOND;
        Set<String> features = features(mood, staging.effects().room() != null);
        view.describeTo(reading(variants.with(features), shadows, colourTable, targets))
                .set("lineSteps", mood.finish().outlineSteps(), mood.finish().highlightSteps())
                .set("toSun", sun.direction())
                .set("toEye", toEye(angle))
                .set("roughness", (float) mood.finish().roughness())
                .set("cloudDrift", drift, 0)
                .set("shadowPerPx", sun.shadowXPerPx(), sun.shadowZPerPx())
                .set("rippleTurns", (float) mood.loopTurns())
                .set(
                        "toShadow",
                        Projection.shadow(sun, view.projection().level()).toPixels());
        targets.picture.beginFlat(0, 0, targets.width, targets.height);
        rects.draw(damage.inTargets());
    }

    public void warmUp(Set<String> features, ShadowPass shadows, Texture colourTable, Targets targets) {
        reading(variants.with(features), shadows, colourTable, targets);
        rects.drawOnePixel(targets.picture);
    }

    public static Set<String> features(Mood mood, boolean inRoom) {
        Set<String> features = mood.features();
        if (inRoom) {
            features.add("ROOM");
        }
        return features;
    }

    private Program reading(Program program, ShadowPass shadows, Texture colourTable, Targets targets) {
        shadows.describeTo(program);
        return program.set("targetSize", targets.width, targets.height)
                .set("surfaces", 0, targets.surfaces)
                .set("lampLight", 3, targets.lampLight)
                .set("sphere", 4, sphere)
                .set("colourTable", 5, colourTable)
                .set("roomLight", 6, targets.roomLight);
    }

    private static Matrix3d toEye(ViewAngle angle) {
        return new Matrix3d()
                .scale(1, -1, 1)
                .rotateX(Math.toRadians(angle.pitchDegrees()))
                .rotateY(Math.toRadians(-angle.yawDegrees()));
    }

    /** A step for each texel, with its {@link Lighting} in the upper four bits. */
    private static int[] paintedSphere() {
        return Resources.text("/config/light/sphere.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .flatMapToInt(String::chars)
                .map(mark -> mark >= 'a' ? mark - 'a' : (mark - '0') | Lighting.SUN.ordinal() << 4)
                .toArray();
    }

    @Override
    public void close() {
        sphere.close();
        rects.close();
        variants.close();
    }
}
