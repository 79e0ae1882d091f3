package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.point;
import static org.rowhome.citygen.model.prop.Sculpt.side;
import static org.rowhome.citygen.model.prop.Sculpt.slab;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/**
 * A vehicle with its middle on the origin.
 *
 * @param paint the number of a ramp in the style
 * @param headingDegrees rounded to a multiple of 5
 * @param running whether its lamps are on
 */
public record Vehicle(Kind kind, int paint, int headingDegrees, boolean running) implements Figure {
    public static final int HALF_WIDTH_TEXELS = 13;
    public static final int LONGEST_TEXELS = 76;
    private static final int HEADING_STEP = 5;
    private static final Skin DARK = Skin.of(Ramp.IRON).toned(-2);
    private static final Skin CHROME = Skin.of(Ramp.SILVER).toned(1);
    private static final Skin GLASS = Skin.of(Ramp.GLASS).toned(-2);
    private static final List<Kind> COMMON = List.of(
            Kind.SALOON,
            Kind.SALOON,
            Kind.SALOON,
            Kind.HATCHBACK,
            Kind.HATCHBACK,
            Kind.HATCHBACK,
            Kind.ESTATE,
            Kind.SUV,
            Kind.SUV,
            Kind.SUV,
            Kind.PICKUP,
            Kind.VAN,
            Kind.BOX_TRUCK);

    /** A body style: its half length, the heights of its waist and roof, and where its cabin starts and ends. */
    public enum Kind {
        SALOON(34, 15, 26, -22, 15, 7),
        TAXI(34, 15, 26, -22, 15, 7),
        HATCHBACK(28, 15, 27, -26, 13, 5),
        ESTATE(35, 15, 26, -33, 15, 3),
        SUV(34, 19, 31, -32, 14, 2),
        PICKUP(38, 19, 31, -7, 18, 1),
        VAN(36, 20, 37, -35, 26, 0.5),
        BOX_TRUCK(38, 20, 34, 12, 33, 0);

        private final int half;
        private final int waistPx;
        private final int roofPx;
        private final int cabinBack;
        private final int cabinFront;
        private final double rearRake;

        Kind(int half, int waistPx, int roofPx, int cabinBack, int cabinFront, double rearRake) {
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
    }

    public Vehicle {
        headingDegrees = Math.floorMod(Math.round(headingDegrees / (float) HEADING_STEP) * HEADING_STEP, 360);
    }

    /** Any vehicle of a style's streets. */
    public static Vehicle of(Dice dice, Style style, int headingDegrees, boolean running) {
        Kind kind = dice.on("taxi").chance(running ? 0.15 : 0.01)
                ? Kind.TAXI
                : dice.on("kind").pick(COMMON);
        int paint = kind == Kind.TAXI
                ? Ramp.YELLOW.ordinal()
                : style.ramp(dice.on("paint").pick(style.life().paints()));
        return new Vehicle(kind, paint, headingDegrees, running);
    }

    @Override
    public void build(MeshBuilder mesh) {
        Sculpt car = Sculpt.at(mesh, 0, 0, 0, headingDegrees);
        Skin body = Skin.of(paint).toned(paint == Ramp.IRON.ordinal() ? 1 : 0);
        car.frame()
                .face(
                        Skin.of(Ramp.ASPHALT).toned(-3).with(Swatch.UNLINED).onLayer(15),
                        slab(HALF_WIDTH_TEXELS + 1, -kind.half, kind.half, 4, 0));
        hull(car, body);
        cabin(car, body);
        if (mesh.level() < 2) {
            wheels(car);
        }
        load(car, body);
    }

    @Override
    public List<Light> lights() {
        double x = StrictMath.cos(Math.toRadians(headingDegrees));
        double z = StrictMath.sin(Math.toRadians(headingDegrees));
        return running
                ? List.of(new Light(x * (kind.half + 1), 12, z * (kind.half + 1), 110, 1.2, 6 * x, 6 * z, 7))
                : List.of();
    }

    private void hull(Sculpt car, Skin body) {
        int half = kind.half;
        double[] sill = slab(HALF_WIDTH_TEXELS, -half, half, 3, 4);
        double[] shoulder = slab(HALF_WIDTH_TEXELS, -half, half, 3, kind.waistPx - 2);
        car.solid(body, sill, shoulder, slab(HALF_WIDTH_TEXELS - 1.5, 2 - half, half - 4, 3, kind.waistPx));
        if (car.level() > 1) {
            return;
        }
        Skin lamp = running
                ? Skin.of(Ramp.GLOW).toned(2).with(Swatch.GLOWING)
                : Skin.of(Ramp.WHITE).toned(2).with(Swatch.UNLINED);
        Skin tail = Skin.of(Ramp.RED).toned(running ? 2 : 0).with(running ? Swatch.GLOWING : Swatch.UNLINED);
        for (int end = 0; end <= 4; end += 4) {
            double[] face = side(sill, shoulder, end);
            car.panel(end == 0 ? lamp : tail, face, 0, 0.22, 0.55, 0.92);
            car.panel(end == 0 ? lamp : tail, face, 0.78, 1, 0.55, 0.92);
            car.panel(
                    end == 0 ? DARK : Skin.of(Ramp.WHITE).toned(1),
                    face,
                    end == 0 ? 0.3 : 0.38,
                    end == 0 ? 0.7 : 0.62,
                    0.45,
                    0.8);
            int way = end == 0 ? 1 : -1;
            car.box(
                    kind.waistPx > 15 ? DARK.toned(3) : CHROME,
                    -11.5,
                    11.5,
                    4,
                    6.5,
                    way * (half - 2),
                    way * (half + 1));
        }
        for (int flank = 2; flank <= 6; flank += 4) {
            double[] face = side(sill, shoulder, flank);
            car.panel(body.toned(-1), face, 0, 1, 0, 0.2);
            for (double door : new double[] {0.32, 0.5, 0.68}) {
                car.panel(body.toned(-1), face, door, door + 0.5 / (half - 3), 0.2, 1);
            }
            car.panel(CHROME.onLayer(3), face, 0.43, 0.47, 0.76, 0.88);
            car.panel(CHROME.onLayer(3), face, 0.6, 0.64, 0.76, 0.88);
            for (int i = 0; i < 12 && kind == Kind.TAXI; i++) {
                car.panel(
                        DARK.onLayer(4),
                        face,
                        0.26 + i * 0.04,
                        0.3 + i * 0.04,
                        0.35 + i % 2 * 0.18,
                        0.53 + i % 2 * 0.18);
            }
        }
    }

    private void cabin(Sculpt car, Skin body) {
        double rake = kind.roofPx > 33 ? 6 : 8;
        double[] low = slab(11.5, kind.cabinBack, kind.cabinFront, 1.5, kind.waistPx);
        double[] high = slab(10, kind.cabinBack + kind.rearRake, kind.cabinFront - rake, 1.5, kind.roofPx - 1);
        car.solid(
                body,
                low,
                high,
                slab(8.5, kind.cabinBack + kind.rearRake + 1.5, kind.cabinFront - rake - 2, 1.5, kind.roofPx));
        double sill = kind == Kind.VAN ? 0.3 : 0.08;
        for (int end = 0; end <= 4; end += 4) {
            double[] screen = side(low, high, end);
            car.panel(GLASS, screen, 0.02, 0.98, end == 0 ? 0.08 : sill, 0.92);
            if (car.level() == 0) {
                car.panel(GLASS.toned(2).onLayer(3), screen, 0.18, 0.34, end == 0 ? 0.08 : sill, 0.92);
                car.panel(GLASS.toned(1).onLayer(3), screen, 0.42, 0.48, end == 0 ? 0.08 : sill, 0.92);
            }
        }
        int panes = Math.max(1, (kind.cabinFront - kind.cabinBack + 3) / 16);
        for (int pane = 0; pane < (kind == Kind.VAN ? 1 : panes); pane++) {
            double from = (pane + 0.07) / panes;
            double to = (pane + 0.93) / panes;
            car.panel(GLASS, side(low, high, 2), from, to, 0.1, 0.88);
            car.panel(GLASS, side(low, high, 6), 1 - to, 1 - from, 0.1, 0.88);
        }
        for (int way = -1; way <= 1 && car.level() == 0; way += 2) {
            car.box(
                    body,
                    way * 11.5,
                    way * 14,
                    kind.waistPx,
                    kind.waistPx + 2,
                    kind.cabinFront - 4,
                    kind.cabinFront - 3);
        }
    }

    private void wheels(Sculpt car) {
        double radius = kind.waistPx > 15 ? 6 : 5.2;
        for (int i = 0; i < 4; i++) {
            int way = i % 2 * 2 - 1;
            double out = (i < 2 ? 1 : -1) * (kind.half - 13);
            double[] inner = point(way * 9, radius, out);
            car.limb(DARK, 10, inner, point(way * 13.3, radius, out), radius, radius);
            car.limb(
                    CHROME.with(Swatch.UNLINED),
                    6,
                    point(way * 13, radius, out),
                    point(way * 13.6, radius, out),
                    radius * 0.45,
                    radius * 0.45);
        }
    }

    private void load(Sculpt car, Skin body) {
        switch (kind) {
            case TAXI ->
                car.box(
                        Skin.of(Ramp.WHITE).toned(1).with(running ? Swatch.GLOWING : Swatch.UNLINED),
                        -4,
                        4,
                        kind.roofPx,
                        kind.roofPx + 3,
                        -5,
                        -2);
            case SUV, ESTATE -> {
                car.box(DARK.toned(2), -7.5, -6.5, kind.roofPx, kind.roofPx + 1, -25, 0);
                car.box(DARK.toned(2), 6.5, 7.5, kind.roofPx, kind.roofPx + 1, -25, 0);
            }
            case HATCHBACK -> car.frame().top(GLASS.onLayer(2), -5, 5, kind.roofPx, -7, 0);
            case PICKUP -> {
                car.frame().top(DARK.toned(1).onLayer(2), -9.5, 9.5, kind.waistPx, -34, -9);
                car.box(Skin.of(Ramp.WOOD).toned(1), -7, 2, kind.waistPx, kind.waistPx + 5, -22, -12);
            }
            case BOX_TRUCK -> {
                double[] low = Sculpt.oval(4, 13.5, 24.5, 14);
                double[] high = Sculpt.oval(4, 13.5, 24.5, 45);
                Sculpt box = car.moved(0, 0, -13.5);
                box.solid(Skin.of(Ramp.WHITE), low, high);
                box.panel(Skin.of(Ramp.SILVER).with(Courses.BOARDS), side(low, high, 2), 0.1, 0.9, 0.05, 0.9);
                for (int flank = 1; flank <= 3; flank += 2) {
                    box.panel(body, side(low, high, flank), 0, 1, 0.1, 0.24);
                    box.panel(body, side(low, high, flank), 0.15, 0.35, 0.42, 0.8);
                    box.panel(body.toned(-1), side(low, high, flank), 0.42, 0.85, 0.66, 0.76);
                    box.panel(body.toned(-1), side(low, high, flank), 0.42, 0.72, 0.48, 0.56);
                }
            }
            default -> {}
        }
    }
}
