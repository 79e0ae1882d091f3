package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.HashCommon;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.PackedMesh;
import org.rowhome.renderer.shot.Conditions;

/**
 * It runs through a crown as a wave, and moves each clump of leaves by whole pixels.
 *
 * <p>In a live view crowns step one after another between two ticks. Were they to step together, one frame in five would
 * have them all to draw.
 *
 * @param ticks the animation's clock; whole, unless the view is live
 */
record Breeze(double swayPx, double ticks, int ticksInLoop) {
    static final Breeze CALM = new Breeze(0, 0, 1);

    /** Covers the strongest sway, and the rounding of a sprite's place. */
    static final int REACH_PX = 2;

    /** About a view's width, so that the crowns in one share a tick out evenly. */
    private static final int GUST_TEXELS = 512;

    static Breeze of(Staging staging) {
        Mood mood = staging.mood();
        double ticks = mood.ticks(mood.conditions().animationFps());
        return staging.camera().projection().level() > 1 || mood.conditions().season() == Conditions.Season.WINTER
                ? CALM
                : new Breeze(
                        mood.conditions().weather() == Conditions.Weather.CLEAR ? 0.75 : 1.3,
                        mood.live() ? ticks : Math.floor(ticks),
                        mood.ticksInLoop());
    }

    boolean bendsAlike(Breeze other, PackedMesh mesh) {
        return swayPx == other.swayPx && turns(mesh) == other.turns(mesh);
    }

    /** How many pixels to the right a sprite is. */
    int sway(PackedMesh mesh, int face) {
        int ramp = mesh.words()[face * PackedMesh.WORDS + PackedMesh.PAINT] & 63;
        boolean leaf =
                ramp == Ramp.LEAF.ordinal() || ramp == Ramp.LEAF_LIGHT.ordinal() || ramp == Ramp.BLOSSOM.ordinal();
        if (!leaf || swayPx == 0) {
            return 0;
        }
        float[] numbers = mesh.numbers();
        int at = face * PackedMesh.NUMBERS;
        double own =
                turns(mesh) + (numbers[at] + numbers[at + 1]) / 160.0 + (HashCommon.mix(mesh.seed(face)) & 63) / 256.0;
        double fromCrest = own - Math.rint(own);
        return (int) Math.round(swayPx * 16 * fromCrest * (0.5 - Math.abs(fromCrest)));
    }

    /** How far through its loop a crown is. */
    private double turns(PackedMesh mesh) {
        double lead = Math.floorMod(mesh.origin().x() + mesh.origin().z(), GUST_TEXELS) / (double) GUST_TEXELS;
        return (long) (ticks + lead) % ticksInLoop / (double) ticksInLoop;
    }
}
