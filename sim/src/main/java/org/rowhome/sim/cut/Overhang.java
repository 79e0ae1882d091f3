package org.rowhome.sim.cut;

import java.util.List;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.building.Outcrop;
import org.rowhome.citygen.model.building.Outcrops;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Axes;

/** What stands out from a wall, such as an awning, a bay or a porch's roof, as a box that a sight line can meet. */
public record Overhang(Axes wall, Outcrop extent) {
    public static List<Overhang> of(City city, Building building) {
        List<Edge> walls = building.footprint().edges();
        return Outcrops.of(building, city.style(), city.dice(building)).stream()
                .map(outcrop -> new Overhang(Axes.of(walls.get(outcrop.wall())), outcrop))
                .toList();
    }

    public boolean contains(double x, double heightPx, double z) {
        double u = wall.u(x, z);
        double out = -wall.v(x, z);
        double up = heightPx - Grid.CURB_PX;
        return u > extent.fromTexels()
                && u < extent.toTexels()
                && out > 0
                && out < extent.outTexels()
                && up > extent.bottomPx()
                && up < extent.topPx();
    }

    /** Whether any of it is on the camera's side of where a line starts. */
    public boolean reachesPast(SightLine line) {
        return IntStream.of(extent.fromTexels(), extent.toTexels())
                .anyMatch(u -> line.ahead(wall.x(u, -extent.outTexels()), wall.z(u, -extent.outTexels())) > 0);
    }

    /** Whether it is met by a line, or by any other up to {@code bodyPx} above it. */
    boolean meets(SightLine line, int bodyPx) {
        double u = wall.u(line.x(), line.z());
        double v = wall.v(line.x(), line.z());
        double[] stretch = {0, Double.POSITIVE_INFINITY};
        narrow(
                stretch,
                u,
                wall.u(line.x() + line.towardsX(), line.z() + line.towardsZ()) - u,
                extent.fromTexels(),
                extent.toTexels());
        narrow(stretch, v, wall.v(line.x() + line.towardsX(), line.z() + line.towardsZ()) - v, -extent.outTexels(), 0);
        narrow(stretch, line.heightPx() - Grid.CURB_PX, line.climbPx(), extent.bottomPx() - bodyPx, extent.topPx());
        return stretch[0] < stretch[1];
    }

    /** To the part of a line along which a value stays between two bounds. */
    private static void narrow(double[] stretch, double start, double rate, double low, double high) {
        double first = (low - start) / rate;
        double second = (high - start) / rate;
        stretch[0] = Math.max(stretch[0], Math.min(first, second));
        stretch[1] = Math.min(stretch[1], Math.max(first, second));
    }
}
