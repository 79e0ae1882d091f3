package org.rowhome.citygen.model.figure;

import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/**
 * A vehicle with its middle on the origin.
 *
 * @param paint the number of a ramp in the style
 * @param headingDegrees rounded to a multiple of 5
 * @param running whether its lamps are on
 * @param frame of a bicycle's pedals; 0 for all else
 */
public record Vehicle(Kind kind, int paint, int headingDegrees, boolean running, int frame, Top top) implements Figure {
    public static final int HALF_WIDTH_TEXELS = 13;
    public static final int LONGEST_TEXELS = 76;

    private static final int HEADING_STEP = 5;
    private static final int PEDAL_FRAMES = 4;
    private static final List<Kind> MOVING = fleet(kind -> kind.moving);
    private static final List<Kind> PARKED = fleet(kind -> kind.parked);

    /** What the weather has done to it. */
    public enum Top {
        FAIR,
        HOOD_UP,
        SNOWED_ON
    }

    /** A body style: how common it is on the move and parked, its half length, the heights of its waist and roof, and where its cabin starts and ends. */
    public enum Kind {
        SALOON(14, 24, 34, 15, 26, -22, 15, 7),
        TAXI(11, 1, 34, 15, 26, -22, 15, 7),
        POLICE(2, 1, 34, 15, 26, -22, 15, 7),
        HATCHBACK(15, 26, 28, 15, 27, -26, 13, 5),
        CONVERTIBLE(4, 3, 31, 15, 25, -20, 12, 6),
        ESTATE(5, 10, 35, 15, 26, -33, 15, 3),
        SUV(10, 18, 34, 19, 31, -32, 14, 2),
        PICKUP(4, 6, 38, 19, 31, -7, 18, 1),
        VAN(4, 4, 36, 20, 37, -35, 26, 0.5),
        ICE_CREAM_VAN(1, 0, 36, 20, 38, -35, 26, 0.5),
        MINIBUS(4, 0, 38, 21, 40, -37, 28, 0.5),
        BOX_TRUCK(4, 2, 38, 20, 34, 12, 33, 0),
        SCOOTER(5, 0, 14, 0, 0, 0, 0, 0),
        BICYCLE(17, 0, 14, 0, 0, 0, 0, 0);

        final int half;
        final int waistPx;
        final int roofPx;
        final int cabinBack;
        final int cabinFront;
        final double rearRake;
        private final int moving;
        private final int parked;

        Kind(
                int moving,
                int parked,
                int half,
                int waistPx,
                int roofPx,
                int cabinBack,
                int cabinFront,
                double rearRake) {
            this.moving = moving;
            this.parked = parked;
            this.half = half;
            this.waistPx = waistPx;
            this.roofPx = roofPx;
            this.cabinBack = cabinBack;
            this.cabinFront = cabinFront;
            this.rearRake = rearRake;
        }

        public int halfLengthTexels() {
            return half;
        }

        public int halfWidthTexels() {
            return isRidden() ? 5 : HALF_WIDTH_TEXELS;
        }

        private boolean isRidden() {
            return this == BICYCLE || this == SCOOTER;
        }
    }

    public Vehicle {
        headingDegrees = Math.floorMod(Math.round(headingDegrees / (float) HEADING_STEP) * HEADING_STEP, 360);
        frame = kind == Kind.BICYCLE ? Math.floorMod(frame, PEDAL_FRAMES) : 0;
    }

    public Vehicle(Kind kind, int paint, int headingDegrees, boolean running) {
        this(kind, paint, headingDegrees, running, 0, Top.FAIR);
    }

    /** Any vehicle of a style's streets. */
    public static Vehicle of(Dice dice, Style style, int headingDegrees, boolean running) {
        Kind kind = dice.on("kind").pick(running ? MOVING : PARKED);
        int paint = switch (kind) {
            case TAXI -> Ramp.YELLOW.ordinal();
            case POLICE, ICE_CREAM_VAN -> Ramp.WHITE.ordinal();
            case MINIBUS -> (dice.on("school").chance(0.5) ? Ramp.YELLOW : Ramp.WHITE).ordinal();
            default -> style.ramp(dice.on("paint").pick(style.life().paints()));
        };
        return new Vehicle(kind, paint, headingDegrees, running);
    }

    /** The same vehicle, further on its way. */
    public Vehicle at(int otherHeadingDegrees, int otherFrame) {
        return new Vehicle(kind, paint, otherHeadingDegrees, running, otherFrame, top);
    }

    /** In rain or snow a convertible has its hood up, and snow lies on what is parked. */
    public Vehicle inFoulWeather(boolean snow) {
        Top now = snow && !running ? Top.SNOWED_ON : kind == Kind.CONVERTIBLE ? Top.HOOD_UP : top;
        return new Vehicle(kind, paint, headingDegrees, running, frame, now);
    }

    @Override
    public void build(MeshBuilder mesh) {
        Sculpt ground = Sculpt.at(mesh, 0, 0, 0, headingDegrees);
        if (kind.isRidden()) {
            TwoWheeler.build(ground, this);
        } else {
            new Coachwork(this).build(ground);
        }
    }

    @Override
    public List<Light> lights() {
        double x = StrictMath.cos(Math.toRadians(headingDegrees));
        double z = StrictMath.sin(Math.toRadians(headingDegrees));
        int reach = kind.isRidden() ? 56 : 110;
        return running
                ? List.of(
                        new Light(x * (kind.half + 1), 12, z * (kind.half + 1), reach, 1.2, 6 * x, 6 * z, reach / 16.0))
                : List.of();
    }

    private static List<Kind> fleet(ToIntFunction<Kind> weight) {
        return Stream.of(Kind.values())
                .flatMap(kind -> Collections.nCopies(weight.applyAsInt(kind), kind).stream())
                .toList();
    }
}
