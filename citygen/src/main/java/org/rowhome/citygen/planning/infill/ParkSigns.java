package org.rowhome.citygen.planning.infill;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.ingest.feature.WayKind;

/** What gives a park away on a map that has only its streets. */
final class ParkSigns {
    private static final int PATH_SPACING_TEXELS = Grid.texels(70);

    /** Nearer to the streets' middles than this, a path is a sidewalk. */
    private static final int SIDEWALK_TEXELS = Grid.texels(20);

    /** A circle's is 1, and a square's 0.79. */
    private static final double MIN_ROUNDNESS = 0.88;

    /** Of the outline, in each of two directions. A block that faces a square has it on one side only. */
    private static final double MIN_NAMED_SHARE = 0.15;

    private static final Pattern SQUARE =
            Pattern.compile("(?iu)(\\b(square|oval)|platz|plein|torg|torget)( (north|south|east|west))?$"
                    + "|^(plaza|praça|largo|piazza|piazzale|place) ");

    private final SpatialIndex<Polyline> footpaths;

    private final SpatialIndex<Street> roundSquares;

    ParkSigns(StreetNetwork network) {
        Map<String, Boolean> known = new HashMap<>();
        Function<String, Boolean> isSquare = name -> SQUARE.matcher(name).find();
        roundSquares = new SpatialIndex<>(
                network.streets().stream()
                        .filter(street -> street.name() != null && known.computeIfAbsent(street.name(), isSquare))
                        .toList(),
                street -> street.centre().envelope());
        footpaths = new SpatialIndex<>(
                network.trails().stream()
                        .filter(link -> link.way().kind() == WayKind.FOOTPATH)
                        .map(Link::line)
                        .toList(),
                Polyline::envelope);
    }

    /** The island of a roundabout, land with paths across its middle, or the land that a square's streets go round. */
    boolean areOn(Polygon cell) {
        Shape outline = Shape.rough(cell);
        return 4 * Math.PI * cell.getArea() > MIN_ROUNDNESS * cell.getLength() * cell.getLength()
                || pathTexels(outline) * PATH_SPACING_TEXELS > cell.getArea()
                || isNamedAsOne(outline, cell.getLength());
    }

    private double pathTexels(Shape outline) {
        double across = 0;
        for (Polyline path : footpaths.near(outline.envelope())) {
            for (Edge edge : path.edges()) {
                Spot middle = edge.at(edge.length() / 2, 0);
                if (outline.contains(middle.x(), middle.z())
                        && !outline.rings().getFirst().isWithin(middle.x(), middle.z(), SIDEWALK_TEXELS)) {
                    across += edge.length();
                }
            }
        }
        return across;
    }

    private boolean isNamedAsOne(Shape outline, double perimeter) {
        List<Street> named = roundSquares.near(outline.envelope(), SIDEWALK_TEXELS);
        List<Edge> sides = named.isEmpty() ? List.of() : Infill.edgesAlong(outline, named);
        double[] texels = new double[2];
        for (Edge side : sides) {
            texels[Math.abs(side.cosine(sides.getFirst())) > 0.7 ? 0 : 1] += side.length();
        }
        return Math.min(texels[0], texels[1]) >= MIN_NAMED_SHARE * perimeter;
    }
}
