package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Skeleton;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.ingest.feature.RoofShape;

/** A roof's profile: how fast each wall's slope runs in, and how high it is by then. Time is in texels of the span. */
record Section(Roof roof, int risePx) {
    private static final double HALF_HIP_FROM = 0.55;
    private static final double SALTBOX_SKEW = 0.4;
    /** Shares of the run and of the rise, at each bend. */
    private static final double[][] STRAIGHT = {{0, 0}, {1, 1}};

    private static final double[][] HALF_HIPPED = {{0, 0}, {HALF_HIP_FROM, HALF_HIP_FROM}, {1, 1}};
    private static final double[][] GAMBREL = {{0, 0}, {0.3, 0.65}, {1, 1}};
    private static final double[][] CURVED = {{0, 0}, {0.05, 0.31}, {0.19, 0.59}, {0.41, 0.81}, {0.69, 0.95}, {1, 1}};

    boolean takesWindows() {
        return roof.shape() == RoofShape.MANSARD || Arrays.stream(bends()).allMatch(bend -> bend[0] == bend[1]);
    }

    /** Pixels up for each unit of time. Where only rounding keeps it from a quarter, it is that, so that tiles fall on pixels. */
    double pitch() {
        double quarter = Math.rint(4.0 * risePx / run()) / 4;
        return quarter > 0 && Math.abs(quarter * run() - risePx) <= 0.5 ? quarter : risePx / run();
    }

    /** Above the eave. */
    double heightAt(double time) {
        double share = (time + roof.overhangTexels()) / run();
        double[][] bends = bends();
        int i = 1;
        while (i < bends.length - 1 && share > bends[i][0]) {
            i++;
        }
        return pitch()
                * run()
                * (bends[i - 1][1]
                        + (share - bends[i - 1][0])
                                / (bends[i][0] - bends[i - 1][0])
                                * (bends[i][1] - bends[i - 1][1]));
    }

    /** Steeper if need be, so that a roof that closes early, as a half hip may, still reaches its height. */
    Section closingAt(double time) {
        boolean early = time < roof.spanTexels() - 2 && roof.depthTexels() == 0 && roof.shape() != RoofShape.MANSARD;
        return early ? new Section(roof, (int) Math.round(risePx * risePx / heightAt(time))) : this;
    }

    /** {@code main} is the wall that the main slope faces. */
    List<Skeleton.Stage> stages(Shape outline, IntPredicate gable, IntPredicate party, Edge main) {
        List<Edge> edges = outline.edges();
        boolean pointed = (roof.shape() == RoofShape.PYRAMIDAL
                        || roof.shape() == RoofShape.CONE
                        || roof.shape() == RoofShape.DOME)
                && isConvex(outline);
        Coordinate apex = pointed ? outline.toPolygon().getCentroid().getCoordinate() : null;
        List<Skeleton.Stage> stages = new ArrayList<>();
        double[][] bends = bends();
        for (int bend = 1; bend < bends.length; bend++) {
            List<Double> paces = new ArrayList<>();
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                if (apex != null) {
                    paces.add(((edge.from().x() - apex.x) * edge.outX()
                                    + (edge.from().z() - apex.y) * edge.outZ())
                            / roof.spanTexels());
                } else if (gable.test(i)) {
                    paces.add(roof.shape() == RoofShape.HALF_HIPPED && bend == 2 && !party.test(i) ? 0.75 : 0);
                } else {
                    paces.add(roof.shape() == RoofShape.SALTBOX ? 1 - SALTBOX_SKEW * Math.rint(edge.cosine(main)) : 1);
                }
            }
            // Just short of an apex, where every edge would vanish at once.
            double end = bend < bends.length - 1 ? 0 : apex != null ? -0.05 : 0.1;
            stages.add(new Skeleton.Stage(
                    Math.max(0.1 * bend, bends[bend][0] * run() - roof.overhangTexels() + end), paces));
        }
        return stages;
    }

    /** Nearly so, and with its middle well inside every wall. */
    static boolean isConvex(Shape outline) {
        Polygon polygon = outline.toPolygon();
        Coordinate middle = polygon.getCentroid().getCoordinate();
        return outline.rings().size() == 1
                && polygon.getArea() > 0.95 * polygon.convexHull().getArea()
                && outline.edges().stream()
                        .allMatch(edge -> (edge.from().x() - middle.x) * edge.outX()
                                        + (edge.from().z() - middle.y) * edge.outZ()
                                > 1);
    }

    private double run() {
        return roof.spanTexels() + roof.overhangTexels();
    }

    private double[][] bends() {
        return switch (roof.shape()) {
            case HALF_HIPPED -> HALF_HIPPED;
            case GAMBREL -> GAMBREL;
            case MANSARD ->
                roof.spanTexels() <= Roof.MANSARD_TEXELS
                        ? STRAIGHT
                        : new double[][] {
                            {0, 0},
                            {Roof.MANSARD_TEXELS / run(), Math.min(0.9, (double) Roof.MANSARD_PX / risePx)},
                            {1, 1}
                        };
            case ROUND, DOME -> CURVED;
            default -> STRAIGHT;
        };
    }
}
