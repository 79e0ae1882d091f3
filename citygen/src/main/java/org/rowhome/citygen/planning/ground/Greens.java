package org.rowhome.citygen.planning.ground;

import java.util.BitSet;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Cover;

/**
 * Fills what is still bare in a built-up block with lawns, beds and, where there is room, parking.
 *
 * @param axis what they are lined up with. Positions here are along it and out from it
 */
record Greens(Lots lots, Edge axis, long seed) {
    private static final int STEP_TEXELS = 40;
    private static final int MAX_STEPS = 20;
    private static final List<Integer> LEAST_STEPS = List.of(6, 3, 1);
    private static final int MARGIN_TEXELS = 6;

    private static final Edge EAST = new Edge(new Spot(0, 0), new Spot(1, 0));

    static void lay(Lots lots, long seed) {
        if (lots.isUrban()) {
            for (Shape lot : lots.shapes()) {
                Edge longest = Edge.longest(lot.edges());
                boolean onGrid = longest.from().x() == longest.to().x()
                        || longest.from().z() == longest.to().z();
                new Greens(lots, onGrid ? EAST : longest, seed).cover(lot);
            }
        }
    }

    private void cover(Shape lot) {
        Envelope box = alongAxis(lot).envelope();
        int left = (int) box.getMinX() + MARGIN_TEXELS;
        int top = (int) box.getMinY() + MARGIN_TEXELS;
        int columns = (int) box.getWidth() / STEP_TEXELS + 1;
        int rows = (int) box.getHeight() / STEP_TEXELS + 1;
        BitSet free = lots.free(new Spot(left, top), columns, rows, STEP_TEXELS, this::alongAxis);
        // Broad patches come first, or ground with a slanting edge would be filled with stripes.
        for (int least : LEAST_STEPS) {
            fill(free, new Spot(left, top), columns, least);
        }
    }

    private Shape alongAxis(Shape shape) {
        return axis.equals(EAST) ? shape : shape.seenFrom(axis);
    }

    private void fill(BitSet free, Spot first, int columns, int least) {
        for (int i = free.nextSetBit(0); i >= 0; i = free.nextSetBit(i + 1)) {
            if (!free.get(i + least) || !free.get(i + least * columns) || !free.get(i + least * columns + least)) {
                continue;
            }
            int across = 0;
            int down = 0;
            for (boolean grew = true; grew; ) {
                boolean wider = across < Math.min(MAX_STEPS, 4 * (down + 1))
                        && i % columns + across + 1 < columns
                        && isFree(free, i + across + 1, columns, down);
                across += wider ? 1 : 0;
                boolean deeper = down < Math.min(MAX_STEPS, 4 * (across + 1))
                        && isFree(free, i + (down + 1) * columns, 1, across);
                down += deeper ? 1 : 0;
                grew = wider || deeper;
            }
            Spot corner = new Spot(first.x() + i % columns * STEP_TEXELS, first.z() + i / columns * STEP_TEXELS);
            if (Math.min(across, down) >= least
                    && place(corner, across, down, Dice.of(seed, corner.x()).on(corner.z()))) {
                for (int row = 0; row <= down; row++) {
                    free.clear(i + row * columns, i + row * columns + across + 1);
                }
            }
        }
    }

    private static boolean isFree(BitSet free, int first, int stride, int steps) {
        for (int step = 0; step <= steps; step++) {
            if (!free.get(first + step * stride)) {
                return false;
            }
        }
        return true;
    }

    private boolean place(Spot corner, int across, int down, Dice dice) {
        Shape shape = Lines.rectangle(
                axis, corner.x(), corner.x() + across * STEP_TEXELS, corner.z(), corner.z() + down * STEP_TEXELS);
        if (!lots.isFree(shape)) {
            return false;
        }
        boolean roomy = Math.min(across, down) >= 5 && Math.max(across, down) >= 7;
        lots.take(
                roomy && dice.on("parking").chance(0.5)
                        ? Cover.Kind.CAR_PARK
                        : Math.min(across, down) == 1 ? Cover.Kind.BED : Cover.Kind.GARDEN,
                shape);
        return true;
    }
}
