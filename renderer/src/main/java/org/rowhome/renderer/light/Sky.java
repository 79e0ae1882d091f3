package org.rowhome.renderer.light;

import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.GridTransform;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.shot.Conditions;

/**
 * Where the sun is.
 *
 * @param sun what casts shadows: the moon at night, and the open sky under rain or snow
 * @param sunDegrees the true sun's height above the horizon
 */
public record Sky(Sun sun, double sunDegrees, boolean morning) {
    private static final double SOLSTICE_DEGREES = 18;
    private static final double LONGEST_SHADOW_PER_PX = 1.5;
    private static final double MOON_BELOW_DEGREES = -5;
    private static final double LAMPS_BELOW_DEGREES = 3;
    private static final Sun MOON = new Sun(0.375, -0.25);

    public static Sky of(GridTransform place, Conditions conditions) {
        double latitude = Math.toRadians(place.origin().lat());
        double tilt = switch (conditions.season()) {
            case SUMMER -> SOLSTICE_DEGREES;
            case SPRING -> SOLSTICE_DEGREES / 2;
            case AUTUMN -> -SOLSTICE_DEGREES / 4;
            case WINTER -> -SOLSTICE_DEGREES;
        };
        double declination = Math.toRadians(latitude < 0 ? -tilt : tilt);
        double level = StrictMath.sin(latitude) * StrictMath.sin(declination);
        double swing = StrictMath.cos(latitude) * StrictMath.cos(declination);
        double hourAngle = Math.toRadians(15 * (conditions.time().hours() - 12));
        Double wanted = conditions.time().sunDegrees();
        if (wanted != null) {
            double cos = (StrictMath.sin(Math.toRadians(wanted)) - level) / swing;
            hourAngle = Math.copySign(StrictMath.acos(Math.clamp(cos, -1, 1)), hourAngle);
        }
        double degrees = Math.toDegrees(StrictMath.asin(Math.min(1, level + swing * StrictMath.cos(hourAngle))));
        double westOfSouth = StrictMath.atan2(
                StrictMath.sin(hourAngle),
                StrictMath.cos(hourAngle) * StrictMath.sin(latitude)
                        - StrictMath.tan(declination) * StrictMath.cos(latitude));
        Sun sun = conditions.precipitates()
                ? Sun.OVERHEAD
                : degrees < MOON_BELOW_DEGREES
                        ? MOON
                        : onEighths(westOfSouth - Math.toRadians(place.angleDegrees()), degrees);
        // Rounded, so that a running clock reuses palettes.
        return new Sky(sun, Math.round(degrees * 2) / 2.0, hourAngle < 0);
    }

    public boolean lampsAreOn() {
        return sunDegrees < LAMPS_BELOW_DEGREES;
    }

    private static Sun onEighths(double westOfGridSouth, double degrees) {
        double length = Math.min(
                LONGEST_SHADOW_PER_PX,
                Grid.TEXELS_PER_HEIGHT_PX / StrictMath.tan(Math.toRadians(Math.max(1, degrees))));
        return new Sun(
                Math.round(8 * length * StrictMath.sin(westOfGridSouth)) / 8.0,
                Math.round(-8 * length * StrictMath.cos(westOfGridSouth)) / 8.0);
    }
}
