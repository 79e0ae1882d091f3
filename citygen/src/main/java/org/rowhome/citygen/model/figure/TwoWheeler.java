package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.point;

import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** Models a bicycle or a scooter, with its rider. */
final class TwoWheeler {
    private static final Skin TYRE = Skin.of(Ramp.IRON).toned(-2).with(Swatch.UNLINED);
    private static final int RIM_PIECES = 10;
    private static final int SADDLE_PX = 16;

    private TwoWheeler() {}

    static void build(Sculpt ground, Vehicle vehicle) {
        Skin paint = Skin.of(vehicle.paint()).toned(1);
        Body.shadow(ground, 3, 13);
        if (vehicle.kind() == Vehicle.Kind.BICYCLE) {
            bicycle(ground, paint.with(Swatch.UNLINED));
        } else {
            scooter(ground, paint);
        }
        ground.box(TYRE, -4, 4, 20, 21, 5, 6);
        ground.sprite(
                Skin.of(Ramp.GLOW)
                        .toned(2)
                        .with(new Swatch(2, 2, Swatch.GLOWING.ink()))
                        .onLayer(1),
                0,
                18,
                9);
        Look rider = Look.of(Dice.of(vehicle.paint(), vehicle.kind().ordinal()));
        new Person(rider.wearing(Look.Hair.CAP, rider.outfit()), 0, Person.Pose.RIDING, vehicle.frame())
                .model(ground.moved(0, SADDLE_PX, -3.5));
    }

    private static void bicycle(Sculpt ground, Skin tube) {
        for (int axle = -9; axle <= 9; axle += 18) {
            for (int i = 0; i < RIM_PIECES; i++) {
                ground.limb(TYRE, 4, rim(axle, i), rim(axle, i + 1), 0.55, 0.55);
            }
        }
        double[][] frame = {
            point(0, 15, -3.5), point(0, 6.5, -9), point(0, 6, -1), point(0, 15, -3.5), point(0, 16, 6), point(0, 6, -1)
        };
        for (int i = 1; i < frame.length; i++) {
            ground.limb(tube, 4, frame[i - 1], frame[i], 0.55, 0.55);
        }
        ground.limb(tube, 4, point(0, 6.5, 9), point(0, 20, 5.5), 0.55, 0.55);
    }

    private static double[] rim(int axle, int piece) {
        double angle = piece * 2 * Math.PI / RIM_PIECES;
        return point(0, 6.5 + 6 * StrictMath.sin(angle), axle + 5 * StrictMath.cos(angle));
    }

    private static void scooter(Sculpt ground, Skin paint) {
        for (int axle = -8; axle <= 10; axle += 18) {
            ground.limb(TYRE, 8, point(-1.4, 3.5, axle), point(1.4, 3.5, axle), 3.4, 3.4);
        }
        ground.solid(
                paint,
                Sculpt.slab(3.5, -13, -1, 1.5, 5),
                Sculpt.slab(3.8, -12, -1, 1.5, 10),
                Sculpt.slab(2.5, -10, -1, 1, 14));
        ground.box(paint.toned(-1), -3.5, 3.5, 3, 5, -2, 7);
        ground.solid(
                paint, Sculpt.slab(3.8, 6, 12, 1, 6), Sculpt.slab(3.4, 5.5, 8.5, 1, 15), Sculpt.slab(1.5, 5, 8, 1, 20));
        ground.box(Skin.of(Ramp.RED), -3.5, 3.5, 15, 23, -14, -8);
    }
}
