package org.rowhome.citygen.plan;

import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Shape;

/**
 * A block group: the land inside one closed curb, and all that stands on it.
 *
 * @param borders one for each of the curb's edges, in their order
 * @param covers painted in order over the sidewalk paving, which lies under the whole block
 * @param strips paths, drives, rails and fences, over the covers
 */
public record Block(
        long id,
        Shape curb,
        List<Border> borders,
        List<Cover> covers,
        List<Strip> strips,
        List<Building> buildings,
        List<Prop> props)
        implements Thing {
    private static final int FENCE_PX = 48;
    private static final int OVERHANG_TEXELS = 96;

    /** What lies beyond an edge of the curb. */
    public enum Border {
        STREET,
        /** A street too narrow for two lanes, whose sidewalks are paved to match. */
        LITTLE_STREET,
        /** A road without sidewalks. */
        VERGE,
        WATER,
        /** More land at the same level, or the map's edge. */
        OPEN;

        public boolean hasCurbstone() {
            return this != WATER && this != OPEN;
        }
    }

    /** The cover that shows at a position; empty on plain sidewalk. */
    public Optional<Cover.Kind> coverAt(double x, double z) {
        for (int i = covers.size() - 1; i >= 0; i--) {
            if (covers.get(i).shape().contains(x, z)) {
                return Optional.of(covers.get(i).kind());
            }
        }
        return Optional.empty();
    }

    public Block withProps(List<Prop> others) {
        return new Block(id, curb, borders, covers, strips, buildings, others);
    }

    @Override
    public Box bounds() {
        return Box.of(curb.envelope(), 0, FENCE_PX).widened(OVERHANG_TEXELS);
    }
}
