package org.rowhome.citygen.model.roof;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.LeafClump;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.art.roof.Membrane;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** A deck to sit on, and a planted roof. */
record Terrace(Roofer roofer, Dice dice) {
    private static final List<Ramp> CANVAS =
            List.of(Ramp.RED, Ramp.TEAL, Ramp.YELLOW, Ramp.WHITE, Ramp.BLUE, Ramp.GREEN);
    private static final int NOOK_TEXELS = 40;

    void deck(Pad pad) {
        Skin boards = Skin.of(dice.on("boards").pick(List.of(Ramp.WOOD, Ramp.WOOD, Ramp.EARTH, Ramp.STONE)))
                .toned(-1);
        Pad floor = pad.block(boards, 3);
        if (pad.level() > 2) {
            return;
        }
        floor.lay(boards.with(Courses.BOARDS), 1);
        Skin railing = Skin.of(dice.on("railing").pick(List.of(Ramp.WOOD, Ramp.IRON, Ramp.WHITE)))
                .with(Fitting.RAILING);
        for (Pad side : floor.sides()) {
            side.face(railing, 0, 14);
            side.part(0, side.depth(), side.width(), 0)
                    .turned()
                    .turned()
                    .part(0, -2, side.width(), 2)
                    .face(railing, 0, 14);
        }
        List<Pad> nooks = floor.inset(2).grid(NOOK_TEXELS, NOOK_TEXELS, 2, 2);
        for (int i = 0; i < nooks.size(); i++) {
            Dice nook = dice.on(i);
            switch (i == 0 ? 0 : nook.below(5)) {
                case 0 -> table(nooks.get(i), nook);
                case 1 -> loungers(nooks.get(i), nook);
                case 2 -> planter(nooks.get(i).part(2, 2, NOOK_TEXELS - 4, 10), nook);
                default -> {}
            }
        }
        planter(floor.part(pad.width() - 12, pad.depth() - 12, 9, 9), dice.on("corner"));
        planter(floor.part(3, pad.depth() - 12, 9, 9), dice.on("other corner"));
    }

    void garden(Pad pad) {
        Pad bed = pad.block(Skin.of(Ramp.CONCRETE).toned(-1), 2).inset(2);
        bed.paint(Skin.of(Ramp.GRASS).toned(-1).with(Membrane.SEDUM), 2);
        for (int i = 0; i < pad.width() * pad.depth() / 3000 && pad.level() < 3; i++) {
            Dice at = dice.on(i);
            shrub(bed.part(at.on("u").below(bed.width() - 12), at.on("out").below(bed.depth() - 12), 12, 12), at);
        }
    }

    private void table(Pad nook, Dice at) {
        Skin paint = Skin.of(at.on("paint").pick(List.of(Ramp.WHITE, Ramp.IRON, Ramp.TEAL, Ramp.WOOD)));
        Sculpt centre = nook.centre();
        if (nook.level() < 2) {
            centre.post(paint.toned(-1), 1, 0, 11);
            nook.middle(14, 14).raised(11).block(paint, 2);
            for (Pad side : List.of(nook, nook.turned().turned())) {
                Pad seat = side.part(3, 16, 7, 8).block(paint, 7);
                seat.part(0, 0, 2, 8).block(paint, 7);
            }
        }
        if (at.on("parasol").chance(0.6)) {
            Skin canvas = Skin.of(at.on("canvas").pick(CANVAS));
            if (nook.level() < 2) {
                centre.post(Skin.of(Ramp.WHITE), 0.5, 13, 34);
            }
            double[] rim = Sculpt.oval(8, 17, 17, 32);
            double[] tip = Sculpt.oval(8, 0, 0, 40);
            for (int gore = 0; gore < 8; gore++) {
                centre.frame()
                        .face(
                                gore % 2 == 0 || nook.level() > 1 ? canvas : Skin.of(Ramp.WHITE),
                                Sculpt.side(rim, tip, gore));
            }
        }
    }

    private void loungers(Pad nook, Dice at) {
        Skin cushion = Skin.of(at.on("canvas").pick(CANVAS));
        for (Pad bed : nook.grid(28, 10, 0, 6)) {
            Pad top = bed.block(Skin.of(Ramp.WHITE).toned(-1), 4);
            top.inset(1).paint(cushion, 2);
            if (nook.level() < 2) {
                top.part(0, 0, 4, 10).block(cushion, 6);
            }
        }
    }

    private void planter(Pad box, Dice at) {
        Pad soil = box.block(Skin.of(at.on("pot").pick(List.of(Ramp.BRICK, Ramp.WOOD, Ramp.IRON))), 7);
        soil.grid(9, 9, 1, 0).forEach(pot -> shrub(pot, at));
    }

    private void shrub(Pad foot, Dice at) {
        int radius = at.on("size").between(5, 8);
        Ramp leaves = at.on("leaves").pick(List.of(Ramp.LEAF, Ramp.LEAF, Ramp.LEAF_LIGHT, Ramp.GREEN, Ramp.BLOSSOM));
        foot.centre()
                .sprite(Skin.of(leaves).with(new LeafClump(radius, LeafClump.Leaf.SMALL, at.below(3))), 0, radius, 0);
    }
}
