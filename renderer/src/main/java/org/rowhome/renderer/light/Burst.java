package org.rowhome.renderer.light;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;

/**
 * Sparks that fly from a point of the plan, fall and fade, with a light that flickers.
 *
 * @param startSeconds when on the clock it goes off
 */
public record Burst(double x, double heightPx, double z, double startSeconds, double radiusTexels, Ramp ramp) {
    private static final double LIFE_SECONDS = 1.5;
    private static final double SHELL_EVERY_SECONDS = 0.5;
    private static final int TRAIL = 5;
    private static final double GOLDEN_ANGLE = 2.399963;
    private static final List<Ramp> SHELLS = List.of(Ramp.GLOW, Ramp.BLOSSOM, Ramp.TEAL, Ramp.RED, Ramp.GLASS);

    /** The shells that are in the air over a spot. They repeat after two loops. */
    public static List<Burst> fireworks(Spot over, double clock) {
        List<Burst> bursts = new ArrayList<>();
        long last = (long) Math.floor(clock / SHELL_EVERY_SECONDS);
        for (long shell = last - (long) (LIFE_SECONDS / SHELL_EVERY_SECONDS); shell <= last; shell++) {
            Dice dice = Dice.of(1, Math.floorMod(shell, (int) (2 * Mood.LOOP_SECONDS / SHELL_EVERY_SECONDS)));
            bursts.add(new Burst(
                    over.x() + dice.on("x").between(-60, 220),
                    dice.on("up").between(230, 280),
                    over.z() + dice.on("z").between(-60, 220),
                    shell * SHELL_EVERY_SECONDS,
                    dice.on("size").between(32, 50),
                    dice.on("colour").pick(SHELLS)));
        }
        return bursts;
    }

    public List<Particle> sparks(Projection projection, double clock) {
        List<Particle> sparks = new ArrayList<>();
        double life = life(clock);
        int count = life > 0 && life < 1 ? (int) (radiusTexels * 2) : 0;
        for (int spark = 0; spark < count; spark++) {
            double up = 1 - 2 * (spark + 0.5) / count;
            double ring = Math.sqrt(1 - up * up);
            for (int behind = TRAIL - 1;
                    behind >= 0 && life < 0.7 + 0.3 * Dice.of(0, spark).unit();
                    behind--) {
                double then = Math.max(0, life - behind * 0.02);
                double flown = radiusTexels * (1 - StrictMath.pow(1 - then, 3));
                Vector3d at = projection.project(
                        x + flown * ring * StrictMath.cos(spark * GOLDEN_ANGLE),
                        heightPx + flown * up / Grid.TEXELS_PER_HEIGHT_PX - radiusTexels * 0.6 * then * then,
                        z + flown * ring * StrictMath.sin(spark * GOLDEN_ANGLE));
                int size = behind == 0 && life < 0.6 && projection.level() == 0 ? 2 : 1;
                sparks.add(new Particle(
                        Particle.Shape.FLAME,
                        new PixelRect((int) Math.floor(at.x), (int) Math.floor(at.y), size, size),
                        at.z,
                        ramp.ordinal(),
                        Ramp.STEPS - 1 - behind / 2 - (int) (life * 2),
                        1));
            }
        }
        return sparks;
    }

    public Optional<Light> light(double clock) {
        double life = life(clock);
        double flicker = 0.7 + 0.3 * Dice.of(0, Math.round(life * 1000)).unit();
        return life > 0 && life < 1
                ? Optional.of(Light.allRound(
                        x, heightPx, z, Math.min(Light.MAX_REACH_TEXELS, radiusTexels * 3.5), (1 - life) * flicker, 0))
                : Optional.empty();
    }

    private double life(double clock) {
        return (clock - startSeconds) / LIFE_SECONDS;
    }
}
