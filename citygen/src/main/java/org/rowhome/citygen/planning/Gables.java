package org.rowhome.citygen.planning;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Wall;

/** Chooses the walls that a pitched roof ends at, and so the way that its ridges run. */
record Gables(Shape shape, List<Edge> edges, List<Wall> walls) {
    private static final double PROBE_TEXELS = 12.25;
    private static final int JOG_TEXELS = 14;
    private static final double SQUARE_ON = 0.5;

    /** The ridge runs along this wall. With {@code ends} off, only party walls are gables. */
    List<Integer> alongside(Edge main, boolean ends) {
        return matching(i -> Math.abs(main.cosine(edges.get(i))) < SQUARE_ON && (ends || walls.get(i) == Wall.PARTY));
    }

    /** Party walls, and if asked the free end of each wing. */
    List<Integer> attached(boolean ends) {
        IntPredicate party = i -> walls.get(i) == Wall.PARTY;
        return matching(i -> party.test(i)
                || (edges.get(i).length() < JOG_TEXELS && neighbours(i).allMatch(party))
                || (ends && isEnd(i) && neighbours(i).noneMatch(party)));
    }

    /** The end of each wing, whatever stands against it. */
    List<Integer> ends() {
        return matching(this::isEnd);
    }

    private List<Integer> matching(IntPredicate test) {
        return IntStream.range(0, edges.size()).filter(test).boxed().toList();
    }

    /** Whether the building is deeper behind a wall than it is wide there. */
    private boolean isEnd(int wall) {
        Edge edge = edges.get(wall);
        double x = (edge.from().x() + edge.to().x()) / 2.0 - edge.outX() * PROBE_TEXELS + edge.alongX() / 8;
        double z = (edge.from().z() + edge.to().z()) / 2.0 - edge.outZ() * PROBE_TEXELS + edge.alongZ() / 8;
        double depth = PROBE_TEXELS + shape.distanceAlong(x, z, -edge.outX(), -edge.outZ());
        double width = shape.distanceAlong(x, z, edge.alongX(), edge.alongZ())
                + shape.distanceAlong(x, z, -edge.alongX(), -edge.alongZ());
        // The bias decides for a square, which would otherwise have four gables or none.
        double bias = Math.abs(edge.alongZ()) > Math.abs(edge.alongX()) ? 1.04 : 1 / 1.04;
        return depth * bias > width
                && edge.length() > width / 4
                && neighbours(wall).anyMatch(other -> edge.cosine(edges.get(other)) < SQUARE_ON);
    }

    private IntStream neighbours(int wall) {
        int first = 0;
        for (Polyline ring : shape.rings()) {
            int count = ring.size() - 1;
            if (wall < first + count) {
                return IntStream.of(first + (wall - first + 1) % count, first + (wall - first + count - 1) % count);
            }
            first += count;
        }
        throw new IndexOutOfBoundsException(wall);
    }
}
