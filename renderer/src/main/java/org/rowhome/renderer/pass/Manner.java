package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.renderer.shot.Shot;

/**
 * How faces are set up, beyond where they are.
 *
 * @param squareOn whether patterns may be stretched to whole pixels
 * @param jitterPx how far the corners of actors wobble
 * @param slip the fraction of a pixel that the camera is off the grid; none while the lock is on
 * @param toKey the light that gives forms their three values
 */
record Manner(boolean squareOn, double jitterPx, Shot.Pan slip, Vector3dc toKey, Map<Long, Ramp> flashes) {
    static final Manner STILL = new Manner(false, 0, new Shot.Pan(0, 0), new Vector3d(), Map.of());

    static Manner of(Staging staging) {
        Mood mood = staging.mood();
        Camera camera = staging.camera();
        return new Manner(
                camera.isSquareOn(),
                mood.finish().jitterPx(),
                mood.finish().debug() == Finish.Debug.UNLOCKED ? camera.slide() : STILL.slip,
                mood.sky().sun().key(camera.angle()),
                staging.effects().flashes());
    }

    /** Along one axis of the picture. Corners that meet wobble together, and anew whenever their owner has moved on. */
    double wobble(Item item, float x, float h, float z, int axis) {
        int step = (int) Math.floor((item.origin().x() + item.origin().z() * 3) / 4);
        int key = ((Math.round(x * 4) * 1021 + Math.round(h * 4)) * 1021 + Math.round(z * 4)) * 31 + step;
        return ((HashCommon.murmurHash3(key) >> (axis * 8) & 255) / 127.5 - 1) * jitterPx;
    }
}
