package org.rowhome.citygen.model.room;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.room.Rect;
import org.rowhome.citygen.style.Ramp;

/** The flights and banisters that belong to one storey. Each has the half of a flight that is nearer to it. */
record Stairs(Frame floor, Rect area, int stepPx) {
    private static final int TREADS = 10;
    private static final int RAIL_PX = 13;
    private static final Skin WOOD = Skin.of(Ramp.WOOD);
    private static final Skin RUNNER = Skin.of(Ramp.RED);

    void up(int headroomPx) {
        int treads = Math.min(TREADS / 2 + 1, headroomPx * TREADS / stepPx);
        flight(WOOD, RUNNER, 0, treads);
        if (headroomPx >= stepPx) {
            banisters(WOOD.toned(-1), treads);
        }
    }

    void down() {
        flight(WOOD, RUNNER, stepPx, TREADS);
        Skin shaft = Skin.of(Ramp.STUCCO).toned(-2);
        // Wound inwards, so that only the far sides show.
        floor.top(shaft, area.u0(), area.u1(), -stepPx, -area.v1(), -area.v0());
        floor.moved(0, 0, -area.v0()).wall(shaft, area.u1(), area.u0(), -stepPx, 0);
        for (int u : new int[] {area.u0(), area.u1()}) {
            int near = u == area.u0() ? -area.v0() : -area.v1();
            int far = -area.v0() - area.v1() - near;
            floor.face(shaft, u, -stepPx, near, u, -stepPx, far, u, 0, far, u, 0, near);
            floor.box(WOOD.toned(-1), u - 0.5, u + 0.5, RAIL_PX - 1, RAIL_PX + 1, -area.v1(), -area.v0());
            for (int v = area.v0(); v <= area.v1(); v += 5) {
                baluster(u, v, 0);
            }
        }
    }

    void toStreet() {
        Skin concrete = Skin.of(Ramp.CONCRETE);
        flight(concrete.with(new Courses(8, 4, 4, 100, false)), concrete, 0, TREADS);
        banisters(Skin.of(Ramp.TEAL), TREADS);
    }

    /** It starts {@code belowPx} under this floor. */
    private void flight(Skin body, Skin runner, int belowPx, int treads) {
        for (int tread = 0; tread < treads; tread++) {
            double near = v(tread);
            double far = v(tread + 1);
            int top = topPx(tread) - belowPx;
            // An open flight hides less of whoever is behind it.
            floor.box(body, area.u0(), area.u1(), Math.max(-belowPx, top - stepPx / TREADS - 3), top, -far, -near);
            floor.top(body.toned(2).onLayer(1), area.u0(), area.u1(), top, -far, -near);
            floor.top(runner.toned(1).onLayer(2), area.u0() + 3, area.u1() - 3, top, -far, -near);
            floor.moved(0, 0, -near)
                    .wall(
                            runner.onLayer(2),
                            area.u0() + 3,
                            area.u1() - 3,
                            Math.max(-belowPx, top - stepPx / TREADS),
                            top);
        }
    }

    private void banisters(Skin rail, int treads) {
        for (int u : new int[] {area.u0(), area.u1()}) {
            for (int tread = 0; tread < treads; tread++) {
                baluster(u, v(tread + 0.5), topPx(tread));
            }
            new Sculpt(floor)
                    .limb(
                            rail,
                            4,
                            Sculpt.point(u, topPx(0) + RAIL_PX, -v(0.5)),
                            Sculpt.point(u, topPx(treads - 1) + RAIL_PX, -v(treads - 0.5)),
                            0.7,
                            0.7);
        }
    }

    private void baluster(double u, double v, int footPx) {
        floor.box(
                Skin.of(Ramp.WHITE).toned(1).with(Swatch.UNLINED),
                u - 0.25,
                u + 0.25,
                footPx,
                footPx + RAIL_PX,
                -v - 0.25,
                -v + 0.25);
    }

    private double v(double treads) {
        return area.v0() + area.depth() * treads / TREADS;
    }

    private int topPx(int tread) {
        return stepPx * (2 * tread + 1) / (2 * TREADS);
    }
}
