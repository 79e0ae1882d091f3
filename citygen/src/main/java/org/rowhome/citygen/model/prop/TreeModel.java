package org.rowhome.citygen.model.prop;

import org.rowhome.citygen.art.stamp.LeafClump;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;

/** A trunk under clumps of leaves that are lit as one dome. */
public final class TreeModel {
    private static final int CLUMPS = 70;
    private static final double GOLDEN_ANGLE = 2.399963;

    private TreeModel() {}

    public static void build(MeshBuilder mesh, Prop tree, Dice dice) {
        Frame foot = new Frame(mesh, tree.at().x(), tree.at().z(), 1, 0, 0, Grid.CURB_PX);
        int radius = tree.heightPx() / 4;
        int centre = tree.heightPx() - radius;
        foot.top(Skin.of(Ramp.EARTH).toned(-1).onLayer(10), -8, 8, 0, -8, 8);
        foot.box(Skin.of(Ramp.WOOD).toned(-1), -2, 2, 0, centre, -2, 2);
        Skin leaves = Skin.of(dice.on("leaf").chance(0.5) ? Ramp.LEAF : Ramp.LEAF_LIGHT);
        for (int i = 0; i < CLUMPS; i++) {
            double up = 1 - 1.7 * i / CLUMPS;
            double ring = Math.sqrt(1 - up * up);
            double[] normal = {ring * StrictMath.cos(i * GOLDEN_ANGLE), up, ring * StrictMath.sin(i * GOLDEN_ANGLE)};
            double reach = radius * (0.7 + 0.35 * dice.on(i).unit());
            mesh.sprite(
                    leaves.with(new LeafClump(9, i % 4)),
                    foot.toPlan(normal[0] * reach, centre + up * reach * 1.1, normal[2] * reach),
                    normal);
        }
    }
}
