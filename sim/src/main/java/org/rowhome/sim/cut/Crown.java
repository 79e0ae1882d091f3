package org.rowhome.sim.cut;

import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.style.TreeSpecies;

/** A tree's foliage, as an upright ellipsoid. */
public record Crown(Prop tree, double radiusTexels, double skirtPx) {
    /** Clumps of leaves are ragged, and fill out the corners of the crown's box. */
    private static final double RAGGED = 1.15;
    /** And each reaches this far from its middle. */
    private static final double CLUMP_TEXELS = 9;

    public static Crown of(Prop tree, Style style) {
        TreeSpecies species = style.props().tree(tree.label());
        return new Crown(tree, species.radiusTexels(tree.heightPx()), species.skirtPx(tree.heightPx()));
    }

    /** The height at which a line enters it; infinite if it passes by. */
    double entryPx(SightLine line) {
        double across = radiusTexels * RAGGED + CLUMP_TEXELS;
        double tall = (tree.heightPx() - skirtPx) / 2 * RAGGED + CLUMP_TEXELS;
        double x = (line.x() - tree.at().x()) / across;
        double z = (line.z() - tree.at().z()) / across;
        double h = (line.heightPx() - middlePx()) / tall;
        double climb = line.climbPx() / tall;
        double square = 1 / (across * across) + climb * climb;
        double half = (x * line.towardsX() + z * line.towardsZ()) / across + h * climb;
        double root = Math.sqrt(half * half - square * (x * x + z * z + h * h - 1));
        return root - half > 0 ? line.heightAt(Math.max(0, (-half - root) / square)) : Double.POSITIVE_INFINITY;
    }

    public boolean contains(double x, double heightPx, double z) {
        double up = (heightPx - middlePx()) / ((tree.heightPx() - skirtPx) / 2);
        return Math.hypot(x - tree.at().x(), z - tree.at().z()) < radiusTexels * Math.sqrt(1 - up * up);
    }

    private double middlePx() {
        return Grid.CURB_PX + (tree.heightPx() + skirtPx) / 2;
    }
}
