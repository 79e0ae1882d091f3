package org.rowhome.renderer.light;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SeasonalRamp;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.shot.Conditions;

/** Rain and snow. Each square of world pixels has one drop at a time, so a pan shifts them with everything else. */
public final class Precipitation {
    private static final int LOOP_FRAMES = Conditions.PRECIPITATION_FPS * Mood.LOOP_SECONDS;
    private static final int SQUARE_PX = 20;
    private static final int LONGEST_FALL_PX = 100;
    private static final int DROP_FRAMES = 12;
    private static final int FALLING_FRAMES = 8;
    private static final int DROP_PX_PER_FRAME = 12;

    private Precipitation() {}

    public static List<Particle> over(PixelRect view, Mood mood, int level) {
        List<Particle> particles = new ArrayList<>();
        if (!mood.conditions().precipitates()) {
            return particles;
        }
        int frame = (int)
                (Math.round(mood.heldAt(Conditions.PRECIPITATION_FPS) * Conditions.PRECIPITATION_FPS) % LOOP_FRAMES);
        PixelRect area = view.grown(LONGEST_FALL_PX);
        for (int row = Math.floorDiv(area.top(), SQUARE_PX); row * SQUARE_PX < area.bottom(); row++) {
            for (int column = Math.floorDiv(area.left(), SQUARE_PX); column * SQUARE_PX < area.right(); column++) {
                Dice dice = Dice.of(column, row);
                int age = (frame + dice.below(LOOP_FRAMES)) % LOOP_FRAMES;
                Particle particle = mood.conditions().weather() == Conditions.Weather.RAIN
                        ? drop(column, row, dice.on(age / DROP_FRAMES), age % DROP_FRAMES, level)
                        : flake(column, row, dice, age, level);
                if (particle.rect().overlaps(view)) {
                    particles.add(particle);
                }
            }
        }
        return particles;
    }

    private static Particle drop(int column, int row, Dice dice, int age, int level) {
        int x = column * SQUARE_PX + dice.on(1).below(SQUARE_PX);
        int y = row * SQUARE_PX + dice.on(2).below(SQUARE_PX);
        if (age >= FALLING_FRAMES) {
            int radius = level == 0 ? 1 + (age - FALLING_FRAMES) : 0;
            return inFront(
                    Particle.Shape.SPLASH,
                    new PixelRect(x - radius, y - radius / 2, 2 * radius + 1, radius + 1),
                    Ramp.SILVER.ordinal(),
                    0);
        }
        int above = (FALLING_FRAMES - age) * DROP_PX_PER_FRAME;
        int width = level == 0 && dice.on(3).chance(0.4) ? 3 : 2;
        return inFront(
                Particle.Shape.STREAK,
                new PixelRect(x + above / 4, y - above, width, width * 4),
                Ramp.SILVER.ordinal(),
                width + 2);
    }

    private static Particle flake(int column, int row, Dice dice, int age, int level) {
        boolean fading = age < 3 || age >= LOOP_FRAMES - 3;
        int size = level > 1 || fading ? 1 : dice.on(3).pick(List.of(1, 1, 2, 2, 2, 3));
        double speed = dice.on(3).unit() + 0.8;
        double flutter = 3
                * StrictMath.sin(
                        2 * Math.PI * (age / (double) LOOP_FRAMES + dice.on(4).unit()));
        int x = column * SQUARE_PX + dice.on(1).below(SQUARE_PX) + (int) Math.round(flutter - age / 3.0);
        int y = row * SQUARE_PX + dice.on(2).below(SQUARE_PX) - (int) ((LOOP_FRAMES - age) * speed);
        return inFront(Particle.Shape.DOT, new PixelRect(x, y, size, size), SeasonalRamp.SNOW.number(), Ramp.STEPS - 1);
    }

    private static Particle inFront(Particle.Shape shape, PixelRect rect, int ramp, int step) {
        return new Particle(shape, rect, Double.POSITIVE_INFINITY, ramp, step, 1);
    }
}
