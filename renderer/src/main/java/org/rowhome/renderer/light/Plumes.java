package org.rowhome.renderer.light;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.shot.Conditions;

/** Steam, smoke and fire: a few particles over each vent, which rise on the slow clock and loop with it. */
public final class Plumes {
    private static final int REACH_PX = 56;

    private static final int LAST_LEVEL = 1;
    private static final int PUFFS = 9;
    private static final int FLAMES = 14;
    private static final int FLAMES_PER_LOOP = 3;
    private static final int FIRELIGHT_TEXELS = 64;

    private Plumes() {}

    /** How far from its vent a plume can show. */
    public static int reachPx(Projection projection) {
        return projection.level() <= LAST_LEVEL ? REACH_PX >> projection.level() : 0;
    }

    public static List<Particle> over(List<Vent> vents, Mood mood, Projection projection) {
        Conditions.Season season = mood.conditions().season();
        boolean cold = season == Conditions.Season.AUTUMN || season == Conditions.Season.WINTER;
        List<Particle> particles = new ArrayList<>();
        for (Vent vent : projection.level() <= LAST_LEVEL ? vents : List.<Vent>of()) {
            Dice dice = Dice.of(Math.round(vent.x()), Math.round(vent.z()));
            Vector3d mouth = projection.project(vent.x(), vent.heightPx(), vent.z());
            boolean burns = vent.kind() == Vent.Kind.FIRE;
            int count = burns ? FLAMES : cold || vent.kind() == Vent.Kind.STEAM ? PUFFS : 0;
            // A fire is drawn twice: red tongues, and then their bright hearts.
            for (int i = 0; i < (burns ? 2 * count : count); i++) {
                double age = (mood.loopTurns() * (burns ? FLAMES_PER_LOOP : 1) + (double) i / count) % 1;
                particles.add(
                        burns
                                ? flame(mouth, age, i >= count, dice.on(i % count), projection.level())
                                : puff(mouth, age, dice.on(i), cold ? 1 : 0.7, projection.level()));
            }
        }
        return particles;
    }

    /** The flickering light of each fire. */
    public static List<Light> lights(List<Vent> vents, Mood mood) {
        double flicker =
                0.9 + 0.35 * Dice.of(0, Math.round(mood.loopTurns() * 1000)).unit();
        return vents.stream()
                .filter(vent -> vent.kind() == Vent.Kind.FIRE)
                .map(fire -> Light.allRound(fire.x(), fire.heightPx() + 8, fire.z(), FIRELIGHT_TEXELS, flicker, 0))
                .toList();
    }

    private static Particle puff(Vector3d mouth, double age, Dice dice, double vigour, int level) {
        double right = (age * age * 20 + (dice.unit() - 0.5) * 12 * age) * vigour;
        double size = (4 + age * dice.on("size").between(11, 17)) * vigour;
        return at(
                Particle.Shape.PUFF,
                mouth,
                right,
                2 + age * 46 * vigour,
                size,
                level,
                Ramp.WHITE,
                Ramp.BASE_STEP,
                Math.min(1, 1.5 * (1 - age)));
    }

    private static Particle flame(Vector3d mouth, double age, boolean heart, Dice dice, int level) {
        double right = (dice.unit() - 0.5) * 10 * (1 - age * 0.7);
        double up = 1 + age * dice.on("height").between(10, 24);
        double size = 1 + 7 * (1 - age);
        return heart
                ? at(
                        Particle.Shape.FLAME,
                        mouth,
                        right * 0.6,
                        up * 0.7,
                        size - 2,
                        level,
                        Ramp.GLOW,
                        age < 0.3 ? 6 : 3,
                        1)
                : at(Particle.Shape.FLAME, mouth, right, up, size, level, Ramp.RED, Ramp.BASE_STEP, 1);
    }

    private static Particle at(
            Particle.Shape shape,
            Vector3d mouth,
            double right,
            double up,
            double size,
            int level,
            Ramp ramp,
            int step,
            double cover) {
        double shrink = 1.0 / (1 << level);
        int side = Math.max(1, (int) (size * shrink));
        PixelRect rect = new PixelRect(
                (int) Math.floor(mouth.x + right * shrink) - side / 2,
                (int) Math.floor(mouth.y - up * shrink) - side / 2,
                side,
                side);
        return new Particle(shape, rect, mouth.z + (up + 2 * size) * shrink, ramp.ordinal(), step, cover);
    }
}
