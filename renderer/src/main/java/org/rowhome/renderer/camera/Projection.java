package org.rowhome.renderer.camera;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.sim.ViewAngle;

/**
 * A parallel projection from the plan's (X, H, Z) to world pixels (x, y) and a depth that grows towards the eye.
 *
 * @param level how many times the density is halved
 */
public record Projection(Matrix3dc toPixels, Matrix3dc toPlan, int level) {
    /** Sprites are as wide from every side, and so can reach this many pixels beyond their box. */
    private static final int SPRITE_SLACK = 16;

    /** The home view is x = X - Z, y = (X + Z) / 2 - H and depth = 3 (X + Z) / 2 + H: no factor is irrational. */
    public static Projection camera(ViewAngle angle, int level) {
        double sin = StrictMath.sin(Math.toRadians(angle.pitchDegrees()));
        double cos = StrictMath.cos(Math.toRadians(angle.pitchDegrees()));
        Vector3d right = new Vector3d(angle.towardsZ(), 0, -angle.towardsX()).mul(Math.sqrt(2));
        Vector3d down = new Vector3d(angle.towardsX() * sin, -Grid.TEXELS_PER_HEIGHT_PX * cos, angle.towardsZ() * sin)
                .mul(Math.sqrt(2));
        Vector3d depth = new Vector3d(angle.towardsX() * cos, Grid.TEXELS_PER_HEIGHT_PX * sin, angle.towardsZ() * cos)
                .mul(Math.sqrt(6));
        return of(right, down, depth, level);
    }

    /** Along the sun's rays onto the ground, so that shadow texels are the ground's own and depth is height. */
    public static Projection shadow(Sun sun, int level) {
        return of(
                new Vector3d(1, sun.shadowXPerPx(), 0),
                new Vector3d(0, sun.shadowZPerPx(), 1),
                new Vector3d(0, 1, 0),
                level);
    }

    private static Projection of(Vector3d x, Vector3d y, Vector3d depth, int level) {
        Matrix3d toPixels = new Matrix3d(x, y, depth).transpose().scale(1.0 / (1 << level));
        return new Projection(toPixels, toPixels.invert(new Matrix3d()), level);
    }

    public Vector3d project(double x, double heightPx, double z) {
        return toPixels.transform(new Vector3d(x, heightPx, z));
    }

    /** The pixels that a box can cover. */
    public PixelRect cover(Box box) {
        Vector3d centre = project(
                (box.minX() + box.maxX()) / 2.0, (box.minH() + box.maxH()) / 2.0, (box.minZ() + box.maxZ()) / 2.0);
        double halfX = (box.maxX() - box.minX()) / 2.0;
        double halfH = (box.maxH() - box.minH()) / 2.0;
        double halfZ = (box.maxZ() - box.minZ()) / 2.0;
        double across =
                Math.abs(toPixels.m00()) * halfX + Math.abs(toPixels.m10()) * halfH + Math.abs(toPixels.m20()) * halfZ;
        double down =
                Math.abs(toPixels.m01()) * halfX + Math.abs(toPixels.m11()) * halfH + Math.abs(toPixels.m21()) * halfZ;
        return new PixelRect(
                (int) Math.floor(centre.x - across),
                (int) Math.floor(centre.y - down),
                (int) (2 * across) + 2,
                (int) (2 * down) + 2);
    }

    /** The greatest depth in a box, seen from above. */
    public double nearestDepth(Box box) {
        return toPixels.m02() * (toPixels.m02() > 0 ? box.maxX() : box.minX())
                + toPixels.m12() * box.maxH()
                + toPixels.m22() * (toPixels.m22() > 0 ? box.maxZ() : box.minZ());
    }

    /** The pixels that what is in a box can reach. */
    public PixelRect reach(Box box) {
        return cover(box).grown(SPRITE_SLACK);
    }

    public boolean sees(PixelRect view, Box box) {
        return reach(box).overlaps(view);
    }

    /** The depth of what shows in a pixel at a height. */
    public double depthAt(double x, double y, double heightPx) {
        return (heightPx - toPlan.m01() * x - toPlan.m11() * y) / toPlan.m21();
    }

    /** The ground under everything between two heights that can show in a view. */
    public Envelope groundUnder(PixelRect view, int minH, int maxH) {
        PixelRect wide = view.grown(SPRITE_SLACK);
        Envelope ground = new Envelope();
        for (int corner = 0; corner < 8; corner++) {
            Vector3d at = atHeight(
                    (corner & 1) == 0 ? wide.left() : wide.right(),
                    (corner & 2) == 0 ? wide.top() : wide.bottom(),
                    (corner & 4) == 0 ? minH : maxH);
            ground.expandToInclude(at.x, at.z);
        }
        return ground;
    }

    /** The point of the plan at a height that shows in a pixel. */
    public Vector3d atHeight(double x, double y, double heightPx) {
        Vector3d point = toPlan.transform(new Vector3d(x, y, 0));
        Vector3d ray = toPlan.getColumn(2, new Vector3d());
        return point.add(ray.mul((heightPx - point.y) / ray.y));
    }
}
