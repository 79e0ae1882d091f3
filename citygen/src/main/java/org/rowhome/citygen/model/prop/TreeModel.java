package org.rowhome.citygen.model.prop;

import org.rowhome.citygen.art.prop.Bark;
import org.rowhome.citygen.art.prop.LeafClump;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.style.TreeSpecies;

/** A trunk that forks into boughs, each of which carries a mass of leaves. All the masses are lit as one dome. */
final class TreeModel {
    private static final double GOLDEN_ANGLE = 2.399963;
    private static final double PX_PER_TEXEL = Math.sqrt(2);
    private static final int CLUMPS_PER_BOUGH = 5;
    private static final int FIRST_SINGLE_SPRITE_LEVEL = 3;

    private final Sculpt foot;
    private final TreeSpecies species;
    private final Dice dice;
    private final Skin leaves;
    private final Skin bark;
    private final double height;
    /** Where the crown starts, in pixels. */
    private final double skirt;
    /** Of the crown, in texels. */
    private final double radius;

    private TreeModel(MeshBuilder mesh, Prop tree, Style style, Dice dice) {
        foot = Sculpt.at(mesh, tree.at().x(), Grid.CURB_PX, tree.at().z(), 90);
        species = style.props().tree(tree.label());
        this.dice = dice;
        leaves = Skin.of(style.ramp(species.leaves()));
        bark = Skin.of(style.ramp(species.bark()))
                .with(species.mottled() ? Bark.MOTTLED : Bark.FURROWED)
                .toned(species.mottled() ? -1 : 0);
        height = tree.heightPx();
        skirt = species.skirtPx(height);
        radius = species.radiusTexels(height);
    }

    static void build(MeshBuilder mesh, Prop tree, Style style, Dice dice) {
        TreeModel model = new TreeModel(mesh, tree, style, dice);
        if (mesh.level() >= FIRST_SINGLE_SPRITE_LEVEL) {
            model.distant();
            return;
        }
        if (tree.paved()) {
            model.pit();
        }
        if (model.species.crown() == TreeSpecies.Crown.TIERED) {
            model.conifer();
        } else {
            model.broadleaf();
        }
    }

    /** Where a crown is under a pixel, only as many trees are kept as give the same cover. */
    private void distant() {
        double px = radius * PX_PER_TEXEL;
        double onCanvas = 2 * px / (1 << foot.level());
        if (dice.on("kept").chance(onCanvas * onCanvas)) {
            if (foot.level() == FIRST_SINGLE_SPRITE_LEVEL) {
                foot.post(bark.with(Swatch.UNLINED), 3, 0, height * 0.7);
            }
            foot.sprite(clump(px, dice).toned(-dice.on("shade").below(2)), 0, (height + skirt) / 2, 0);
        }
    }

    private void pit() {
        foot.frame().top(Skin.of(Ramp.GRANITE).toned(-1).onLayer(12), -9, 9, 0, -9, 9);
        foot.frame().top(Skin.of(Ramp.EARTH).toned(-2).onLayer(13), -8, 8, 0, -8, 8);
        int planting = dice.on("planting").below(3);
        for (int i = 0; i < 4 && planting > 0 && foot.level() == 0; i++) {
            Skin plant = planting == 1
                    ? Greenery.flowers(dice)
                    : Skin.of(Ramp.GREEN).toned(1).with(new LeafClump(3, LeafClump.Leaf.SMALL, i));
            foot.sprite(plant, i % 2 * 8 - 4, 4, i < 2 ? -4 : 4);
        }
    }

    private void broadleaf() {
        double girth = 1.2 + height / 110;
        double[] fork = Sculpt.point(
                dice.on("lean").between(-2, 2), skirt * 0.9, dice.on("tilt").between(-2, 2));
        foot.lathe(bark, 6, girth * 1.5, 0, girth, 5);
        foot.limb(bark, 6, Sculpt.point(0, 4, 0), fork, girth, girth * 0.85);
        double mass = Math.clamp(radius * 0.38, 10, 24);
        double tall = height - skirt;
        int boughs = (int) Math.clamp(1.2 * radius * tall / (mass * mass), 9, 20);
        foot.limb(bark, 4, fork, Sculpt.point(fork[0], height - mass * 2, fork[2]), girth * 0.75, 0.6);
        double turn = dice.on("turn").unit() * 7;
        for (int i = 0; i < boughs; i++) {
            Dice bough = dice.on(i);
            double share = 1 - (i + 0.4) / boughs;
            double reach = (radius - mass * 0.8)
                    * outline(share)
                    * (0.85 + 0.3 * bough.on("reach").unit());
            double angle = turn + i * GOLDEN_ANGLE;
            double[] tip = Sculpt.point(
                    reach * StrictMath.cos(angle),
                    skirt + mass * 0.6 + share * (tall - mass * 1.8),
                    reach * StrictMath.sin(angle));
            if (foot.level() < 2 || i % 3 == 0) {
                bough(fork, tip, girth * (0.6 - 0.25 * share));
            }
            mass(tip, mass * (0.9 + 0.25 * bough.on("size").unit()), bough);
        }
    }

    /** How wide the crown is at a share of its height. */
    private double outline(double share) {
        return switch (species.crown()) {
            case VASE -> Math.min(0.6 + share * 0.8, Math.sqrt(1 - share) * 2.2);
            case TAPERED -> Math.sqrt(1 - share) * Math.min(1.1, 0.8 + share * 2);
            default -> Math.sqrt(Math.max(0, 1 - (share - 0.35) * (share - 0.35) / 0.4225));
        };
    }

    private void bough(double[] fork, double[] tip, double girth) {
        // Each leaves the leader at its own height, goes out, and then turns up.
        double start = Math.max(fork[1] - 2, tip[1] - 10 - 1.1 * Math.sqrt(tip[0] * tip[0] + tip[2] * tip[2]));
        double[] elbow = Sculpt.point(
                fork[0] * 0.4 + tip[0] * 0.6, start + (tip[1] - start) * 0.42, fork[2] * 0.4 + tip[2] * 0.6);
        Skin wood = bark.with(Swatch.UNLINED).toned(-1);
        foot.limb(wood, 3, Sculpt.point(fork[0], start, fork[2]), elbow, girth * 0.8, girth * 0.5);
        foot.limb(wood, 3, elbow, tip, girth * 0.5, 0.35);
    }

    /** A dark core, and lighter clumps on its outer and upper side. */
    private void mass(double[] centre, double size, Dice bough) {
        boolean far = foot.level() == 2;
        leaf(
                clump(size * PX_PER_TEXEL * (far ? 1.15 : 1), bough)
                        .toned(far ? 0 : -1)
                        .onLayer(far ? 0 : 2),
                centre,
                centre);
        double[] outward = dome(centre);
        double cos = StrictMath.cos(bough.unit() * 7);
        double sin = StrictMath.sin(bough.unit() * 7);
        // One on top, and the rest a quarter turn apart.
        for (int i = 0; i < CLUMPS_PER_BOUGH && !far; i++) {
            double ring = i == 0 ? 0 : 0.62;
            double[] at = Sculpt.point(
                    centre[0] + size * (ring * cos + outward[0] * 0.25),
                    centre[1] + size * (i == 0 ? 0.75 : 0.3 * bough.on(i).unit()),
                    centre[2] + size * (ring * sin + outward[2] * 0.25));
            leaf(
                    clump(size * 0.85, bough.on(i)),
                    at,
                    Sculpt.point(at[0] * 3 - 2 * centre[0], at[1] * 2 - centre[1], at[2] * 3 - 2 * centre[2]));
            double turned = -sin;
            sin = cos;
            cos = turned;
        }
    }

    private void conifer() {
        foot.lathe(bark, 6, 1.5 + height / 90, 0, 0.6, height - 12);
        int step = 11 + 4 * foot.level();
        for (double h = height - 6; h > skirt; h -= step) {
            double reach = radius * (height - h) / (height - skirt);
            double size = Math.min(16, 5 + reach * 0.6) + 2 * foot.level();
            int count = 1 + (int) (reach * 5 / size);
            Dice tier = dice.on((int) h);
            for (int i = 0; i < count; i++) {
                double angle = (tier.unit() + i) * 2 * Math.PI / count;
                double out = Math.max(0, reach - size * 0.5)
                        * (0.8 + 0.3 * tier.on(i).unit());
                double[] at = Sculpt.point(
                        out * StrictMath.cos(angle), h - tier.on(i).on("sag").below(6), out * StrictMath.sin(angle));
                leaf(clump(size, tier.on(i)), at, Sculpt.point(at[0] * 2, (height + skirt) / 2 + reach, at[2] * 2));
            }
        }
    }

    private void leaf(Skin skin, double[] at, double[] litAs) {
        foot.frame().mesh().sprite(skin, foot.frame().toPlan(at[0], at[1], at[2]), dome(litAs));
    }

    /** The direction from a little below the crown's middle. */
    private double[] dome(double[] at) {
        double up = at[1] - (skirt + (height - skirt) * 0.3);
        double length = Math.sqrt(at[0] * at[0] + up * up + at[2] * at[2]) + 1e-6;
        return Sculpt.point(at[0] / length, up / length, at[2] / length);
    }

    /** Sizes go in steps, so that all the trees of a city share a few tiles. */
    private Skin clump(double radiusPx, Dice which) {
        int step = radiusPx > 40 ? 8 : radiusPx > 16 ? 4 : 2;
        return leaves.with(new LeafClump(
                (int) Math.round(radiusPx / step) * step,
                species.leaf(),
                which.on("clump").below(3)));
    }
}
