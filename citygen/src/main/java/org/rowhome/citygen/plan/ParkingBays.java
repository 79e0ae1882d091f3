package org.rowhome.citygen.plan;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/** Marks out a car park in rows along its longest side: an aisle, then two rows back to back, and so on. */
public final class ParkingBays {
    public static final int WIDTH_TEXELS = 42;
    private static final int DEPTH_TEXELS = 78;
    private static final int AISLE_TEXELS = 92;
    private static final int MARGIN_TEXELS = 4;

    private ParkingBays() {}

    /** The middle line of each bay that is clear of buildings and drives, from its open end to its head. */
    public static List<Edge> of(Shape park, Block block) {
        Bearing bearing = Bearing.of(park);
        Edge side = bearing.side();
        List<Shape> buildings = block.buildings().stream()
                .map(Building::footprint)
                .filter(shape -> shape.envelope().intersects(park.envelope()))
                .toList();
        List<Edge> bays = new ArrayList<>();
        for (int row = 0; ; row++) {
            // The first row has its head at the edge, and the second faces it across the aisle.
            double near =
                    bearing.minOut() + MARGIN_TEXELS + row * DEPTH_TEXELS + Math.floorDiv(row + 1, 2) * AISLE_TEXELS;
            if (near + DEPTH_TEXELS > bearing.maxOut()) {
                return bays;
            }
            for (double u = bearing.minAlong() + MARGIN_TEXELS + WIDTH_TEXELS / 2.0;
                    u < bearing.maxAlong();
                    u += WIDTH_TEXELS) {
                Edge bay = new Edge(side.at(u, near), side.at(u, near + DEPTH_TEXELS));
                if (fits(bay, park, buildings)) {
                    bays.add(row % 2 == 0 ? bay.reversed() : bay);
                }
            }
        }
    }

    private static boolean fits(Edge bay, Shape park, List<Shape> buildings) {
        for (int corner = 0; corner < 4; corner++) {
            Spot at = bay.at(corner < 2 ? 0 : DEPTH_TEXELS, (corner % 2 - 0.5) * WIDTH_TEXELS);
            if (!park.contains(at.x(), at.z())
                    || buildings.stream().anyMatch(shape -> shape.contains(at.x(), at.z()))) {
                return false;
            }
        }
        return true;
    }
}
