package org.rowhome.citygen.model.ground;

import java.util.List;
import java.util.stream.IntStream;
import org.rowhome.citygen.art.pattern.Flecks;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bearing;
import org.rowhome.citygen.style.Ramp;

/** Swings, a slide and a sandpit on coloured mats, as many as there is room for. */
final class Playground {
    private static final int PITCH_TEXELS = 88;
    private static final int HALF_MAT_TEXELS = 36;
    private static final int MAX_PIECES = 9;

    private Playground() {}

    static void build(MeshBuilder mesh, Shape shape, Dice dice) {
        Bearing bearing = Bearing.of(shape);
        int placed = 0;
        for (double out = bearing.minOut() + PITCH_TEXELS / 2.0; out < bearing.maxOut(); out += PITCH_TEXELS) {
            for (double along = bearing.minAlong() + PITCH_TEXELS / 2.0;
                    along < bearing.maxAlong() && placed < MAX_PIECES;
                    along += PITCH_TEXELS) {
                if (fits(shape, bearing.side(), along, out)) {
                    piece(
                            Frame.of(mesh, bearing.side(), Grid.CURB_PX).moved(Math.floor(along), 0, Math.floor(out)),
                            (placed + dice.below(3)) % 3);
                    placed++;
                }
            }
        }
    }

    private static boolean fits(Shape shape, Edge side, double along, double out) {
        return IntStream.range(0, 4)
                .mapToObj(corner -> side.at(
                        along + (corner < 2 ? -1 : 1) * HALF_MAT_TEXELS, out + (corner % 2 * 2 - 1) * HALF_MAT_TEXELS))
                .allMatch(at -> shape.contains(at.x(), at.z()));
    }

    private static void piece(Frame at, int which) {
        Skin mat = Skin.of(List.of(Ramp.BLUE, Ramp.TEAL, Ramp.STUCCO).get(which))
                .with(Flecks.ASPHALT)
                .onLayer(Layer.MARKING);
        at.top(mat, -HALF_MAT_TEXELS, HALF_MAT_TEXELS, 0, -HALF_MAT_TEXELS + 8, HALF_MAT_TEXELS - 8);
        if (at.mesh().level() > 1) {
            return;
        }
        Skin red = Skin.of(Ramp.RED);
        Skin yellow = Skin.of(Ramp.YELLOW);
        if (which == 0) {
            at.box(red, -26, 26, 40, 42, -1, 1);
            for (int side = -1; side <= 1; side += 2) {
                at.box(red, side * 25 - 1, side * 25 + 1, 0, 40, -1, 1);
                at.box(yellow, side * 11 - 5, side * 11 + 5, 9, 11, -2, 2);
                at.box(Skin.of(Ramp.SILVER), side * 11 - 5, side * 11 - 4, 11, 40, 0, 1);
                at.box(Skin.of(Ramp.SILVER), side * 11 + 4, side * 11 + 5, 11, 40, 0, 1);
            }
        } else if (which == 1) {
            for (int post = 0; post < 4; post++) {
                at.moved(post < 2 ? -26 : -10, 0, post % 2 * 16 - 8).box(red, -1, 1, 0, 40, -1, 1);
            }
            at.box(Skin.of(Ramp.WOOD), -26, -10, 20, 22, -8, 8);
            at.box(Skin.of(Ramp.BLUE), -28, -8, 40, 43, -10, 10);
            at.face(yellow, -10, 22, 6, 26, 1, 6, 26, 1, -6, -10, 22, -6);
        } else {
            for (int side = -1; side <= 1; side += 2) {
                at.box(Skin.of(Ramp.WOOD), -36, 36, 0, 4, side * 26 - 2, side * 26 + 2);
                at.box(Skin.of(Ramp.WOOD), side * 34 - 2, side * 34 + 2, 0, 4, -24, 24);
            }
            at.box(red, 6, 10, 0, 4, 2, 6);
        }
    }
}
