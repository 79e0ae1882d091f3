package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.point;
import static org.rowhome.citygen.model.prop.Sculpt.side;
import static org.rowhome.citygen.model.prop.Sculpt.slab;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SeasonalRamp;

/** Models a car, a van or a truck. */
record Coachwork(Vehicle vehicle) {
    /** Wheels and mirrors are most of a car's faces, and add nothing to its shadow. */
    private static final int SHADOWLESS = 1;

    private static final int BOX_PX = 45;
    private static final Skin DARK = Skin.of(Ramp.IRON).toned(-2);
    private static final Skin CHROME = Skin.of(Ramp.SILVER).toned(1);
    private static final Skin GLASS = Skin.of(Ramp.GLASS).toned(-2);
    private static final Skin WHITE = Skin.of(Ramp.WHITE).toned(1);

    void build(Sculpt car) {
        Skin body = Skin.of(vehicle.paint()).toned(vehicle.paint() == Ramp.IRON.ordinal() ? 1 : 0);
        car.frame()
                .face(
                        Skin.of(Ramp.ASPHALT).toned(-3).with(Swatch.UNLINED).onLayer(15),
                        slab(Vehicle.HALF_WIDTH_TEXELS + 1, -kind().half, kind().half, 4, 0));
        hull(car, body);
        if (kind() != Vehicle.Kind.CONVERTIBLE) {
            cabin(car, body);
        } else if (vehicle.top() == Vehicle.Top.FAIR) {
            cockpit(car);
        } else {
            cabin(car, DARK.toned(2));
        }
        if (vehicle.top() == Vehicle.Top.SNOWED_ON) {
            snow(car);
        }
        if (car.level() < 2) {
            wheels(car);
        }
        load(car, body);
    }

    private Vehicle.Kind kind() {
        return vehicle.kind();
    }

    private void cockpit(Sculpt car) {
        int waist = kind().waistPx;
        car.frame().top(DARK.onLayer(2), -9.5, 9.5, waist, -19, 9);
        car.box(CHROME, -10.5, 10.5, waist, waist + 7, 9, 10);
        car.box(GLASS.toned(3).with(Swatch.UNLINED), -9.5, 9.5, waist + 1, waist + 6, 8.8, 10.2);
        car.box(Skin.of(Ramp.STONE), -9, 9, waist, waist + 3, -21, -16);
        for (int u = -5; u <= 5; u += 10) {
            car.box(Skin.of(Ramp.STONE), u - 3.5, u + 3.5, waist, waist + 5, -7, -5);
            if (vehicle.running()) {
                new Person(Look.of(Dice.of(vehicle.paint(), u)), 0, Person.Pose.SITTING, 0)
                        .model(car.moved(u, waist - 6, -2));
            }
        }
    }

    private void snow(Sculpt car) {
        Vehicle.Kind kind = kind();
        drift(car, 9, kind.cabinBack + kind.rearRake + 1, kind.cabinFront - rake() - 1, kind.roofPx);
        drift(car, 10.5, kind.cabinFront - 1, kind.half - 5, kind.waistPx);
        if (kind == Vehicle.Kind.BOX_TRUCK) {
            drift(car, 13, -kind.half + 1, kind.cabinBack - 2, BOX_PX);
        } else {
            drift(car, 10.5, 3 - kind.half, kind.cabinBack + 1, kind.waistPx);
        }
    }

    private static void drift(Sculpt car, double halfWidth, double back, double front, int heightPx) {
        if (front - back > 6) {
            car.solid(
                    Skin.of(SeasonalRamp.SNOW.number()),
                    slab(halfWidth, back, front, 2, heightPx),
                    slab(halfWidth - 1.5, back + 1.5, front - 1.5, 2, heightPx + 2));
        }
    }

    /** How far the windscreen leans back. */
    private double rake() {
        return kind().roofPx > 33 ? 6 : 8;
    }

    private void iceCream(Sculpt car) {
        Sculpt roof = car.moved(0, kind().roofPx, -4);
        roof.lathe(Skin.of(Ramp.YELLOW), 6, 1, 0, 4, 9);
        roof.lathe(Skin.of(Ramp.BLOSSOM).toned(1), 8, 4.6, 9, 4.6, 12, 3, 14, 1, 17);
        for (int out = -28; out < 8; out += 4) {
            Skin stripe = (out % 8 == 0 ? Skin.of(Ramp.RED).toned(1) : WHITE).with(Swatch.UNLINED);
            car.box(stripe, -13.5, 13.5, 33, 35, out, out + 4);
        }
    }

    private void hull(Sculpt car, Skin body) {
        int half = kind().half;
        double[] sill = slab(Vehicle.HALF_WIDTH_TEXELS, -half, half, 3, 4);
        double[] shoulder = slab(Vehicle.HALF_WIDTH_TEXELS, -half, half, 3, kind().waistPx - 2);
        car.solid(body, sill, shoulder, slab(Vehicle.HALF_WIDTH_TEXELS - 1.5, 2 - half, half - 4, 3, kind().waistPx));
        if (car.level() > 1) {
            return;
        }
        Skin lamp = vehicle.running()
                ? Skin.of(Ramp.GLOW).toned(2).with(Swatch.GLOWING)
                : Skin.of(Ramp.WHITE).toned(2).with(Swatch.UNLINED);
        Skin tail = Skin.of(Ramp.RED)
                .toned(vehicle.running() ? 2 : 0)
                .with(vehicle.running() ? Swatch.GLOWING : Swatch.UNLINED);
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
                    kind().waistPx > 15 ? DARK.toned(3) : CHROME,
                    -11.5,
                    11.5,
                    4,
                    6.5,
                    way * (half - 2),
                    way * (half + 1));
        }
        flank(car, body, side(sill, shoulder, 2));
        flank(car, body, side(sill, shoulder, 6));
    }

    private void flank(Sculpt car, Skin body, double[] face) {
        car.panel(body.toned(-1), face, 0, 1, 0, 0.2);
        for (double door : new double[] {0.32, 0.5, 0.68}) {
            car.panel(body.toned(-1), face, door, door + 0.5 / (kind().half - 3), 0.2, 1);
        }
        car.panel(CHROME.onLayer(3), face, 0.43, 0.47, 0.76, 0.88);
        car.panel(CHROME.onLayer(3), face, 0.6, 0.64, 0.76, 0.88);
        if (kind() == Vehicle.Kind.POLICE || kind() == Vehicle.Kind.MINIBUS) {
            car.panel(
                    Skin.of(vehicle.paint() == Ramp.YELLOW.ordinal() ? Ramp.IRON : Ramp.BLUE)
                            .onLayer(4),
                    face,
                    0,
                    1,
                    0.5,
                    0.74);
            car.panel(
                    Skin.of(kind() == Vehicle.Kind.POLICE ? Ramp.YELLOW : Ramp.RED)
                            .onLayer(4),
                    face,
                    0,
                    1,
                    0.38,
                    0.5);
        } else if (kind() == Vehicle.Kind.ICE_CREAM_VAN) {
            car.panel(Skin.of(Ramp.TEAL).toned(1).onLayer(4), face, 0, 1, 0, 0.6);
        }
        for (int i = 0; i < 12 && kind() == Vehicle.Kind.TAXI; i++) {
            car.panel(DARK.onLayer(4), face, 0.26 + i * 0.04, 0.3 + i * 0.04, 0.35 + i % 2 * 0.18, 0.53 + i % 2 * 0.18);
        }
    }

    private void cabin(Sculpt car, Skin body) {
        double rake = rake();
        double[] low = slab(11.5, kind().cabinBack, kind().cabinFront, 1.5, kind().waistPx);
        double[] high = slab(10, kind().cabinBack + kind().rearRake, kind().cabinFront - rake, 1.5, kind().roofPx - 1);
        car.solid(
                body,
                low,
                high,
                slab(8.5, kind().cabinBack + kind().rearRake + 1.5, kind().cabinFront - rake - 2, 1.5, kind().roofPx));
        double sill = kind() == Vehicle.Kind.VAN ? 0.3 : 0.08;
        for (int end = 0; end <= 4; end += 4) {
            double[] screen = side(low, high, end);
            car.panel(GLASS, screen, 0.02, 0.98, end == 0 ? 0.08 : sill, 0.92);
            if (car.level() == 0) {
                car.panel(GLASS.toned(2).onLayer(3), screen, 0.18, 0.34, end == 0 ? 0.08 : sill, 0.92);
                car.panel(GLASS.toned(1).onLayer(3), screen, 0.42, 0.48, end == 0 ? 0.08 : sill, 0.92);
            }
        }
        int panes = Math.max(1, (kind().cabinFront - kind().cabinBack + 3) / 16);
        for (int pane = 0; pane < (kind() == Vehicle.Kind.VAN ? 1 : panes); pane++) {
            double from = (pane + 0.07) / panes;
            double to = (pane + 0.93) / panes;
            car.panel(GLASS, side(low, high, 2), from, to, 0.1, 0.88);
            car.panel(GLASS, side(low, high, 6), 1 - to, 1 - from, 0.1, 0.88);
        }
        for (int flank = 2; flank <= 6 && kind() == Vehicle.Kind.VAN; flank += 4) {
            Skin livery = vehicle.paint() == Ramp.WHITE.ordinal() ? Skin.of(Ramp.RED) : WHITE;
            double from = flank == 2 ? 0.36 : 0.1;
            car.panel(livery, side(low, high, flank), from, from + 0.12, 0.2, 0.7);
            car.panel(livery, side(low, high, flank), from + 0.17, from + 0.54, 0.52, 0.66);
            car.panel(livery, side(low, high, flank), from + 0.17, from + 0.42, 0.26, 0.36);
        }
        for (int way = -1; way <= 1 && car.level() == 0; way += 2) {
            car.box(
                    body.onLayer(SHADOWLESS),
                    way * 11.5,
                    way * 14,
                    kind().waistPx,
                    kind().waistPx + 2,
                    kind().cabinFront - 4,
                    kind().cabinFront - 3);
        }
    }

    private void wheels(Sculpt car) {
        double radius = kind().waistPx > 15 ? 6 : 5.2;
        for (int i = 0; i < 4; i++) {
            int way = i % 2 * 2 - 1;
            double out = (i < 2 ? 1 : -1) * (kind().half - 13);
            double[] inner = point(way * 9, radius, out);
            car.limb(DARK.onLayer(SHADOWLESS), 10, inner, point(way * 13.3, radius, out), radius, radius);
            car.limb(
                    CHROME.with(Swatch.UNLINED).onLayer(SHADOWLESS),
                    6,
                    point(way * 13, radius, out),
                    point(way * 13.6, radius, out),
                    radius * 0.45,
                    radius * 0.45);
        }
    }

    private void load(Sculpt car, Skin body) {
        switch (kind()) {
            case TAXI ->
                car.box(
                        Skin.of(Ramp.WHITE).toned(1).with(vehicle.running() ? Swatch.GLOWING : Swatch.UNLINED),
                        -4,
                        4,
                        kind().roofPx,
                        kind().roofPx + 3,
                        -5,
                        -2);
            case POLICE -> {
                Swatch lamp = vehicle.running() ? Swatch.GLOWING : Swatch.UNLINED;
                car.box(Skin.of(Ramp.RED).toned(1).with(lamp), -7, -1, kind().roofPx, kind().roofPx + 2, -5, -2);
                car.box(Skin.of(Ramp.BLUE).toned(2).with(lamp), 1, 7, kind().roofPx, kind().roofPx + 2, -5, -2);
            }
            case ICE_CREAM_VAN -> iceCream(car);
            case MINIBUS -> {
                car.box(WHITE, -5, 5, kind().roofPx, kind().roofPx + 2, -26, -12);
                car.box(Skin.of(Ramp.GLOW).with(Swatch.GLOWING), -6, 6, kind().roofPx - 2, kind().roofPx + 1, 19, 22);
            }
            case VAN -> {
                for (int out = -26; out < 12; out += 12) {
                    car.frame().top(body.toned(-1).onLayer(2), -6, 6, kind().roofPx, out, out + 2);
                }
            }
            case SUV, ESTATE -> {
                car.box(DARK.toned(2), -7.5, -6.5, kind().roofPx, kind().roofPx + 1, -25, 0);
                car.box(DARK.toned(2), 6.5, 7.5, kind().roofPx, kind().roofPx + 1, -25, 0);
            }
            case HATCHBACK -> car.frame().top(GLASS.onLayer(2), -5, 5, kind().roofPx, -7, 0);
            case PICKUP -> {
                car.frame().top(DARK.toned(1).onLayer(2), -9.5, 9.5, kind().waistPx, -34, -9);
                car.box(Skin.of(Ramp.WOOD).toned(1), -7, 2, kind().waistPx, kind().waistPx + 5, -22, -12);
            }
            case BOX_TRUCK -> {
                double[] low = Sculpt.oval(4, 13.5, 24.5, 14);
                double[] high = Sculpt.oval(4, 13.5, 24.5, BOX_PX);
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
