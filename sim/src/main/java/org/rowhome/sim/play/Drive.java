package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.sim.cut.Sweeps;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.walk.Barrier;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** A car with the player at the wheel. It steers like a bicycle: the faster it goes, the less the wheels turn. */
final class Drive {
    static final double TOP_TEXELS_PER_SECOND = 230;

    private static final double REVERSE_TEXELS_PER_SECOND = 70;
    private static final double ACCELERATION = 130;
    private static final double BRAKING = 380;
    private static final double DRAG = 70;
    private static final double WHEELBASE_TEXELS = 44;
    private static final double FULL_LOCK_RADIANS = 0.7;
    private static final double HALF_LOCK_TEXELS_PER_SECOND = 130;
    private static final double STEERING_PER_SECOND = 5;
    private static final double STRIDE_TEXELS = 4;
    private static final double BOUNCE = 0.2;
    private static final double GLANCE_RADIANS_PER_TEXEL = 0.04;
    private static final double SCRAPE_PER_TEXEL = 0.02;
    private static final double CAMERA_LEAD_SECONDS = 0.4;
    private static final double LOOK_AHEAD_SECONDS = Sweeps.FALL_SECONDS + 2 / Sweeps.DECISIONS_PER_SECOND;
    private static final double LOOK_STEP_TEXELS = 30;
    private static final double DOOR_TEXELS = 22;

    private final Car parked;
    private Footing at;
    private double heading;
    private double speed;
    private double steering;

    Drive(Car parked) {
        this.parked = parked;
        at = new Footing(parked.x(), parked.heightPx(), parked.z(), null);
        heading = Math.toRadians(parked.vehicle().headingDegrees());
    }

    Footing at() {
        return at;
    }

    /** Returns the speed at which it hit something, or 0. */
    double update(Terrain terrain, Controls controls, List<Barrier> others, double seconds) {
        double throttle = -controls.down();
        double change = throttle == 0
                ? -Math.signum(speed) * Math.min(Math.abs(speed), DRAG * seconds)
                : throttle * (throttle * speed < 0 ? BRAKING : ACCELERATION) * seconds;
        speed = Math.clamp(speed + change, -REVERSE_TEXELS_PER_SECOND, TOP_TEXELS_PER_SECOND);
        steering += Math.max(
                -STEERING_PER_SECOND * seconds, Math.min(STEERING_PER_SECOND * seconds, controls.right() - steering));
        double curve = Math.tan(steering * FULL_LOCK_RADIANS / (1 + Math.abs(speed) / HALF_LOCK_TEXELS_PER_SECOND))
                / WHEELBASE_TEXELS;
        int strides = (int) Math.ceil(Math.abs(speed) * seconds / STRIDE_TEXELS);
        for (int i = 0; i < strides; i++) {
            double texels = speed * seconds / strides;
            if (advance(terrain, others, texels, texels * curve)) {
                continue;
            }
            // A glancing blow turns the car along what it has met.
            if (advance(terrain, others, texels, texels * GLANCE_RADIANS_PER_TEXEL)
                    || advance(terrain, others, texels, -texels * GLANCE_RADIANS_PER_TEXEL)) {
                speed *= 1 - Math.abs(texels) * SCRAPE_PER_TEXEL;
            } else {
                double impact = Math.abs(speed);
                speed *= -BOUNCE;
                return impact;
            }
        }
        return 0;
    }

    /** Only the leading end is tested, so that a car can always back out of trouble. */
    private boolean advance(Terrain terrain, List<Barrier> others, double texels, double radians) {
        double turned = heading + radians;
        double x = at.x() + Math.cos(turned) * texels;
        double z = at.z() + Math.sin(turned) * texels;
        double reach = Math.signum(texels) * (parked.vehicle().kind().halfLengthTexels() - Vehicle.HALF_WIDTH_TEXELS);
        double endX = x + Math.cos(turned) * reach;
        double endZ = z + Math.sin(turned) * reach;
        double heightPx = terrain.roadFor(x, z, at, 0);
        if (Double.isNaN(heightPx)
                || Double.isNaN(terrain.roadFor(endX, endZ, at, Vehicle.HALF_WIDTH_TEXELS))
                || others.stream()
                        .anyMatch(
                                other -> other.gap(endX, endZ) < Vehicle.HALF_WIDTH_TEXELS - Barrier.BODY_TEXELS - 1)) {
            return false;
        }
        at = new Footing(x, heightPx, z, null);
        heading = turned;
        return true;
    }

    Car car(boolean running) {
        Vehicle model = parked.vehicle();
        return new Car(
                parked.id(),
                new Vehicle(model.kind(), model.paint(), (int) Math.round(Math.toDegrees(heading)), running),
                at.x(),
                at.heightPx(),
                at.z());
    }

    Footing upTheRoad() {
        double texels = speed * CAMERA_LEAD_SECONDS;
        return new Footing(
                at.x() + Math.cos(heading) * texels, at.heightPx(), at.z() + Math.sin(heading) * texels, null);
    }

    List<Footing> placesToKeepInView() {
        return ahead(at, heading, speed);
    }

    /** A car's middle, its tail, and its way for as long as a cut takes to land. */
    static List<Footing> ahead(Footing at, double heading, double speed) {
        List<Footing> places = new ArrayList<>(List.of(at));
        double way = speed < 0 ? -1 : 1;
        for (double along = -LOOK_STEP_TEXELS;
                along <= LOOK_STEP_TEXELS + Math.abs(speed) * LOOK_AHEAD_SECONDS;
                along += LOOK_STEP_TEXELS) {
            places.add(new Footing(
                    at.x() + Math.cos(heading) * along * way,
                    at.heightPx(),
                    at.z() + Math.sin(heading) * along * way,
                    null));
        }
        return places;
    }

    /** Beside the left-hand door. */
    Spot door() {
        return Spot.nearest(at.x() + Math.sin(heading) * DOOR_TEXELS, at.z() - Math.cos(heading) * DOOR_TEXELS);
    }
}
