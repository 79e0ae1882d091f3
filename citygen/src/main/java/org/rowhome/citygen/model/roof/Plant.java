package org.rowhome.citygen.model.roof;

import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.art.roof.Membrane;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** The machinery and openings of a flat roof. Each fills the pad that it is given. */
final class Plant {
    static final int CONDENSER_TEXELS = 14;
    static final int TANK_TEXELS = 48;
    private static final Skin METAL = Skin.of(Ramp.SILVER);
    private static final Skin STEEL = Skin.of(Ramp.IRON);
    private static final List<Skin> CASINGS = List.of(
            METAL,
            Skin.of(Ramp.WHITE).toned(-1),
            Skin.of(Ramp.CONCRETE),
            Skin.of(Ramp.STUCCO).toned(-1),
            Skin.of(Ramp.GRANITE).toned(-1));

    private Plant() {}

    static Skin casing(Dice dice) {
        return dice.on("casing").pick(CASINGS);
    }

    static void condenser(Pad pad, Skin casing) {
        Pad top = pad.block(casing, 13);
        if (pad.level() < 3) {
            top.middle(12, 12).lay(casing.with(Fitting.FAN), 2);
        }
        if (pad.level() == 0) {
            pad.sides()
                    .forEach(side -> side.part(2, 0, side.width() - 4, side.depth())
                            .face(casing.with(Fitting.GRILLE).onLayer(2), 2, 10));
        }
    }

    /** A long casing on skids, with fans at one end. */
    static void airHandler(Pad pad, Skin casing, int heightPx) {
        if (pad.level() < 2) {
            pad.inset(2).block(STEEL, 3);
        }
        Pad body = pad.raised(pad.level() < 2 ? 3 : 0);
        Pad top = body.block(casing, heightPx + (pad.level() < 2 ? 0 : 3));
        int fans = Math.max(1, pad.width() / 40);
        if (pad.level() < 4) {
            top.part(3, (pad.depth() - 22) / 2, 22 * fans, 22).lay(casing.with(Fitting.BIG_FAN), 2);
        }
        if (pad.level() < 2) {
            top.part(22 * fans + 7, 3, pad.width() - 22 * fans - 10, pad.depth() - 6)
                    .block(casing, 2);
            for (Pad side : List.of(body, body.turned().turned())) {
                side.part(3, 0, side.width() / 2, side.depth())
                        .face(casing.with(Fitting.LOUVRES).onLayer(2), 3, heightPx - 3);
                side.part(side.width() - 12, 0, 6, side.depth())
                        .face(Skin.of(Ramp.YELLOW).toned(-1).onLayer(2), heightPx - 9, heightPx - 5);
            }
        }
    }

    static void coolingTower(Pad pad, Skin casing) {
        Pad top = pad.block(casing, 34);
        if (pad.level() < 3) {
            pad.sides()
                    .forEach(side -> side.part(6, 0, 32, side.depth())
                            .face(casing.toned(-1).with(Fitting.LOUVRES).onLayer(2), 4, 24));
            top.centre().lathe(casing, 8, 16, 0, 14, 6);
        }
        if (pad.level() < 4) {
            top.raised(pad.level() < 3 ? 6 : 0).middle(22, 22).lay(casing.with(Fitting.BIG_FAN), 2);
        }
    }

    /** Runs along the pad, and turns down into the roof at its far end. */
    static void duct(Pad pad) {
        Pad run = pad.part(0, 0, pad.width() - pad.depth(), pad.depth());
        run.raised(3).block(METAL.toned(1), 8).lay(METAL.toned(1).with(new Stripes(16, 1, Ink.BASE.tone(-2))), 1);
        pad.part(run.width(), -1, pad.depth(), pad.depth() + 2).block(METAL, 13);
    }

    static void vent(Pad pad, Dice dice) {
        if (pad.level() > 1) {
            return;
        }
        if (dice.on("cowl").chance(0.35)) {
            pad.middle(4, 4).block(METAL.toned(-2), 5).inset(-2).block(METAL.toned(-1), 2);
        } else {
            pad.middle(7, 7).paint(STEEL.toned(1), 3);
            pad.centre()
                    .post(
                            dice.on("plastic").chance(0.4) ? Skin.of(Ramp.WHITE) : STEEL,
                            1,
                            0,
                            dice.on("tall").between(8, 14));
        }
    }

    static void extractor(Pad pad, Skin casing) {
        Pad kerb = pad.block(casing.toned(-1), 8);
        if (pad.level() < 3) {
            kerb.centre().lathe(METAL, 8, 7, 0, 12, 5, 11, 9, 5, 13);
        }
    }

    static void hatch(Pad pad, Skin lid) {
        pad.block(lid.toned(-1), 5).inset(2).paint(lid, 2);
    }

    static void rooflight(Pad pad) {
        pad.block(Skin.of(Ramp.WHITE).toned(-1), 4)
                .inset(1)
                .lay(Skin.of(Ramp.WHITE).toned(-1).with(Fitting.ROOFLIGHT), 2);
    }

    /** A ridge of glass on a kerb. */
    static void lantern(Pad pad) {
        Pad top = pad.block(Skin.of(Ramp.WHITE).toned(-1), 5).inset(1);
        Skin glass = METAL.with(Fitting.ROOFLIGHT);
        double half = top.depth() / 2.0;
        for (Pad side : List.of(top, top.turned().turned())) {
            side.cover(
                    glass,
                    0,
                    0,
                    side.depth(),
                    side.width(),
                    0,
                    side.depth(),
                    side.width(),
                    half / 2,
                    half,
                    0,
                    half / 2,
                    half);
            if (pad.level() < 3) {
                side.frame().face(Skin.of(Ramp.GLASS).toned(-1), 0, 0, 0, 0, 0, side.depth(), 0, half / 2, half);
            }
        }
    }

    static void solarArray(Pad pad) {
        Skin panel = METAL.with(Fitting.SOLAR_PANEL);
        if (pad.level() > 3) {
            pad.lay(panel, 3);
            return;
        }
        for (Pad row : pad.grid(pad.width() / 12 * 12, 15, 0, pad.level() == 3 ? 9 : 7)) {
            row.cover(panel, 0, 2, 15, row.width(), 2, 15, row.width(), 7, 0, 0, 7, 0);
        }
    }

    /** A cooper's tank on a steel stand. */
    static void waterTank(Pad pad, Dice dice) {
        Sculpt foot = pad.centre();
        int stand = 26;
        if (pad.level() > 4) {
            return;
        }
        for (int leg = 0; leg < 4 && pad.level() < 3; leg++) {
            foot = foot.turned();
            foot.moved(14, 0, 14).post(STEEL, 1.5, 0, stand);
            if (pad.level() < 2) {
                foot.frame().face(STEEL, -14, 0, 14, -11, 0, 14, 14, stand, 14, 11, stand, 14);
                foot.frame().face(STEEL, 11, 0, 14, 14, 0, 14, -11, stand, 14, -14, stand, 14);
            }
        }
        foot.post(STEEL, 19, stand - 2, stand);
        int sides = pad.level() < 2 ? 12 : 6;
        Skin staves = Skin.of(dice.on("staves").pick(List.of(Ramp.WOOD, Ramp.EARTH)))
                .with(new Stripes(4, 1, Ink.BASE.tone(-1)));
        foot.lathe(staves, sides, 18, stand, 18, stand + 42);
        for (int hoop = 0; hoop < 3 && pad.level() == 0; hoop++) {
            double[] low = Sculpt.oval(sides, 18, 18, stand + 6 + hoop * 12);
            double[] high = Sculpt.oval(sides, 18, 18, stand + 7 + hoop * 12);
            for (int side = 0; side < sides; side++) {
                foot.frame().face(STEEL.onLayer(2), Sculpt.side(low, high, side));
            }
        }
        foot.lathe(
                Skin.of(dice.on("lid").pick(List.of(Ramp.SLATE, Ramp.TEAL, Ramp.EARTH))),
                sides,
                21,
                stand + 41,
                0,
                stand + 64);
    }

    /** The head of a stair or a lift. Returns its roof. */
    static Pad penthouse(Roofer roofer, Pad pad, Skin walls, int heightPx) {
        Pad roof = pad.block(walls, heightPx);
        if (pad.level() < 3) {
            roof = roof.inset(-1).block(roofer.trim(), 2);
            pad.turned().mark(walls.slot(2, roofer.paint()).with(Fitting.DOOR), 0);
            if (pad.width() > 60) {
                for (Pad side : List.of(pad, pad.turned().turned())) {
                    side.part(12, 0, (side.width() - 24) / 16 * 16, side.depth())
                            .face(METAL.toned(-1).with(Fitting.LOUVRES).onLayer(2), heightPx / 2, heightPx - 8);
                }
            }
        }
        roof.inset(3)
                .paint(
                        Skin.of(roofer.dice().on("felt").pick(List.of(Ramp.SLATE, Ramp.GRANITE, Ramp.ASPHALT)))
                                .toned(-1)
                                .with(Membrane.GRAVEL),
                        2);
        return roof.inset(4);
    }

    static void mast(Sculpt foot, int heightPx) {
        if (foot.level() < 3) {
            foot.post(METAL, Math.max(1, 1 << foot.level() >> 1), 0, heightPx);
        }
        if (foot.level() < 2) {
            foot.box(METAL, -7, 7, heightPx - 12, heightPx - 11, -0.5, 0.5);
            foot.box(METAL, -0.5, 0.5, heightPx - 20, heightPx - 19, -7, 7);
            foot.post(Skin.of(Ramp.RED), 1.5, heightPx, heightPx + 3);
        }
    }
}
