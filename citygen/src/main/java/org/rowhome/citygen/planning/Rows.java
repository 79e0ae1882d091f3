package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.MapBuilding;

/** Divides a footprint that was mapped for a whole row into its houses. */
final class Rows {
    private static final int HOUSE_TEXELS = Grid.texels(5.2);
    private static final int MIN_LENGTH_TEXELS = Grid.texels(22);
    private static final int MIN_DEPTH_TEXELS = Grid.texels(7.5);
    private static final int MAX_DEPTH_TEXELS = Grid.texels(22);
    private static final double MIN_LENGTH_TO_DEPTH = 1.8;
    private static final double MIN_FILL = 0.7;

    private Rows() {}

    static List<Footprint> divide(Footprint row) {
        BuildingFacts facts = row.facts();
        if (facts.use() != MapBuilding.Use.HOUSE
                || facts.whole() != null
                || row.polygon().getArea() < MIN_LENGTH_TEXELS * MIN_DEPTH_TEXELS) {
            return List.of(row);
        }
        Edge axis = Edge.longest(row.shape().edges());
        Envelope extent = row.shape().extentFrom(axis);
        double length = extent.getWidth();
        double depth = extent.getHeight();
        // The mean depth, so that one long house with a wide end is not taken for a row.
        double meanDepth = row.polygon().getArea() / length;
        if (length < Math.max(MIN_LENGTH_TEXELS, MIN_LENGTH_TO_DEPTH * depth)
                || meanDepth < Math.max(MIN_DEPTH_TEXELS, MIN_FILL * depth)
                || depth > MAX_DEPTH_TEXELS
                || (length < 1.5 * MIN_LENGTH_TEXELS && facts.label().address() != null)) {
            return List.of(row);
        }
        int count = (int) Math.round(length / HOUSE_TEXELS);
        var whole = new BuildingFacts.Whole(row.id(), row.squareMetres() / count, facts.roughMetres(), true);
        List<Footprint> houses = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double from = extent.getMinX() + (i == 0 ? -2 : length * i / count);
            double to = extent.getMinX() + (i == count - 1 ? length + 2 : length * (i + 1) / count);
            double back = extent.getMinY() - 2;
            double front = extent.getMaxY() + 2;
            Polygon lot = Overlay.FACTORY.createPolygon(Stream.of(
                            axis.at(from, back),
                            axis.at(to, back),
                            axis.at(to, front),
                            axis.at(from, front),
                            axis.at(from, back))
                    .map(Spot::toCoordinate)
                    .toArray(Coordinate[]::new));
            houses.addAll(Footprint.pieces(
                    Dice.of(row.id(), i).id(),
                    facts.pieceOf(whole, i == 0 ? facts.label() : BuildingFacts.Label.NONE),
                    Overlay.intersection(row.polygon(), lot)));
        }
        return List.copyOf(houses);
    }
}
