package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;

/** Rounding moves a vertex off a slanting edge that it lay on. Cutters along it keep the hairline there from being a road. */
final class Seams {
    private static final double EXACTLY_TEXELS = 1e-6;
    /** As far as rounding moves a vertex. */
    private static final double SEAM_TEXELS = 0.72;

    private static final double ON_OUTLINE_TEXELS = 1.2;

    private Seams() {}

    /** Whether an edge lies on a shape's outline, but for rounding. */
    static boolean isOn(Shape shape, Edge edge) {
        return isOn(shape, edge, ON_OUTLINE_TEXELS);
    }

    private static boolean isOn(Shape shape, Edge edge, double texels) {
        double x = (edge.from().x() + edge.to().x()) / 2.0;
        double z = (edge.from().z() + edge.to().z()) / 2.0;
        for (Polyline ring : shape.rings()) {
            if (ring.isWithin(x, z, texels)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a cutter for each run of a part's edges that nearly lies on one of the shapes beside it. */
    static void cover(Shape part, List<Shape> beside, List<Polygon> into) {
        List<Coordinate> run = new ArrayList<>();
        for (Edge edge : part.edges()) {
            boolean seam = beside.stream()
                    .anyMatch(other ->
                            isOn(other, edge) && !isOn(other, edge, EXACTLY_TEXELS) && !isBesideAxis(other, edge));
            if (!run.isEmpty() && !(seam && run.getLast().equals2D(edge.from().toCoordinate()))) {
                into.add(seam(run));
                run.clear();
            }
            if (seam) {
                Collections.addAll(run, edge.from().toCoordinate(), edge.to().toCoordinate());
            }
        }
        if (!run.isEmpty()) {
            into.add(seam(run));
        }
    }

    /** Rounding never leaves an edge that runs along an axis, so any gap there is real. */
    private static boolean isBesideAxis(Shape other, Edge edge) {
        double x = (edge.from().x() + edge.to().x()) / 2.0;
        double z = (edge.from().z() + edge.to().z()) / 2.0;
        return other.edges().stream()
                .anyMatch(side -> (side.from().x() == side.to().x()
                                || side.from().z() == side.to().z())
                        && Lines.of(side.from(), side.to()).isWithin(x, z, ON_OUTLINE_TEXELS));
    }

    private static Polygon seam(List<Coordinate> run) {
        return Cutouts.swath(Polyline.of(run.toArray(Coordinate[]::new)), SEAM_TEXELS);
    }
}
