package org.rowhome.citygen.geo;

/** Tests on bare numbers, for loops that cannot afford an object for each segment. */
public final class Segments {
    private Segments() {}

    /** Whether a segment about (x, z) comes within reach of one about the origin; each is given by half its run. */
    public static boolean touch(double x, double z, double dx, double dz, double otherX, double otherZ, double reach) {
        if (Math.abs(x) >= Math.abs(dx) + Math.abs(otherX) + reach
                || Math.abs(z) >= Math.abs(dz) + Math.abs(otherZ) + reach) {
            return false;
        }
        if (dx == 0 && dz == 0) {
            return isNear(x, z, otherX, otherZ, reach);
        }
        double cross = Math.abs(dx * otherZ - dz * otherX);
        double aside = Math.abs(x * otherZ - z * otherX) - cross;
        if (aside > 0 && aside * aside > reach * reach * (otherX * otherX + otherZ * otherZ)) {
            return false;
        }
        return (aside < 0 && Math.abs(x * dz - z * dx) < cross)
                || isNear(x - dx, z - dz, otherX, otherZ, reach)
                || isNear(x + dx, z + dz, otherX, otherZ, reach)
                || isNear(x - otherX, z - otherZ, dx, dz, reach)
                || isNear(x + otherX, z + otherZ, dx, dz, reach);
    }

    private static boolean isNear(double x, double z, double dx, double dz, double reach) {
        double share = (x * dx + z * dz) / (dx * dx + dz * dz + 1e-12);
        share = share > 1 ? 1 : share < -1 ? -1 : share;
        double gapX = x - share * dx;
        double gapZ = z - share * dz;
        return gapX * gapX + gapZ * gapZ < reach * reach;
    }
}
