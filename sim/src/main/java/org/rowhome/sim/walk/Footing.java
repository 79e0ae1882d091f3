package org.rowhome.sim.walk;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.room.Indoors;

/** Where a body stands. {@code indoors} is null in the open air. */
public record Footing(
        double x, double heightPx, double z, @Nullable Indoors indoors) {
    public int storey() {
        return indoors == null ? 0 : indoors.storeys().nearest(heightPx);
    }

    public Spot spot() {
        return Spot.nearest(x, z);
    }

    public double distance(Spot other) {
        return Math.hypot(x - other.x(), z - other.z());
    }

    public static Footing in(Indoors place, int storey, Spot at) {
        return new Footing(at.x(), place.storeys().floorPx(storey), at.z(), place);
    }
}
