package org.rowhome.citygen.export.gltf;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Prop;

/** No two props of a city are alike, so a few stock ones stand for all of one kind, size and label, and share meshes. */
final class StockProps {
    private static final int VARIANTS = 3;
    private static final int TREE_STEP_PX = 20;

    private StockProps() {}

    /** It stands at the origin and faces east. */
    static Prop like(Prop prop) {
        boolean tree = prop.kind() == Prop.Kind.TREE;
        int heightPx = tree
                ? Math.max(1, (prop.heightPx() + TREE_STEP_PX / 2) / TREE_STEP_PX) * TREE_STEP_PX
                : prop.heightPx();
        long id = Dice.of(heightPx, Math.floorMod(prop.id(), VARIANTS)).id();
        return new Prop(id, prop.kind(), new Spot(0, 0), heightPx, 0, prop.label(), prop.paved());
    }
}
