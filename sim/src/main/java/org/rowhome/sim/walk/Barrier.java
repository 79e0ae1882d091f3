package org.rowhome.sim.walk;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.Rect;

/** A line, or a point, from which a body's middle keeps a distance. */
public record Barrier(double x0, double z0, double x1, double z1, double clearance) {
    /** The radius of the body that clearances allow for. */
    public static final double BODY_TEXELS = 3.5;

    static Barrier of(Spot from, Spot to, double clearance) {
        return new Barrier(from.x(), from.z(), to.x(), to.z(), clearance);
    }

    static Barrier of(Axes axes, double u0, double v0, double u1, double v1, double clearance) {
        return new Barrier(axes.x(u0, v0), axes.z(u0, v0), axes.x(u1, v1), axes.z(u1, v1), clearance);
    }

    static List<Barrier> round(Axes axes, Rect area, double clearance) {
        return List.of(
                of(axes, area.u0(), area.v0(), area.u1(), area.v0(), clearance),
                of(axes, area.u0(), area.v1(), area.u1(), area.v1(), clearance),
                of(axes, area.u0(), area.v0(), area.u0(), area.v1(), clearance),
                of(axes, area.u1(), area.v0(), area.u1(), area.v1(), clearance));
    }

    /** A quick test, by its box. */
    boolean mayBeWithin(double texels, double x, double z) {
        double reach = 2 * (texels + clearance);
        return Math.abs(x0 + x1 - 2 * x) < Math.abs(x1 - x0) + reach
                && Math.abs(z0 + z1 - 2 * z) < Math.abs(z1 - z0) + reach;
    }

    /** How far along, from 0 to 1, it comes nearest to a position. */
    double share(double x, double z) {
        double square = (x1 - x0) * (x1 - x0) + (z1 - z0) * (z1 - z0);
        return square == 0 ? 0 : Math.clamp(((x - x0) * (x1 - x0) + (z - z0) * (z1 - z0)) / square, 0, 1);
    }

    /** How much room is left before it is touched; negative inside it. */
    public double gap(double x, double z) {
        double share = share(x, z);
        double awayX = x - x0 - share * (x1 - x0);
        double awayZ = z - z0 - share * (z1 - z0);
        return Math.sqrt(awayX * awayX + awayZ * awayZ) - clearance;
    }

    /** Moves a position out of it by the shortest way, which is what makes a body slide. */
    public void push(Coordinate at) {
        double gap = gap(at.x, at.y);
        if (gap < 0 && gap + clearance > 1e-9) {
            double share = share(at.x, at.y);
            double stretch = -gap / (gap + clearance);
            at.x += (at.x - x0 - share * (x1 - x0)) * stretch;
            at.y += (at.y - z0 - share * (z1 - z0)) * stretch;
        }
    }
}
