package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.feature.MapWay;

/** Straightens a street, and fits its width between the facades. */
record StreetPlanner(StreetStyle style, SpatialIndex<Footprint> footprints) {
    private static final int SIMPLIFY_TEXELS = 4;
    private static final int SAMPLE_TEXELS = 64;
    private static final int LOOK_TEXELS = 320;
    private static final double CARRIAGEWAY_SHARE_OF_GAP = 0.55;

    Street plan(Link link) {
        Coordinate[] vertices = DouglasPeuckerSimplifier.simplify(link.line().toLineString(), SIMPLIFY_TEXELS)
                .getCoordinates();
        Straightener.straighten(List.<Coordinate[]>of(vertices));
        Polyline centre = Polyline.of(vertices).size() > 1 ? Polyline.of(vertices) : link.line();
        MapWay way = link.way();
        long id = Dice.of(way.id().key(), link.line().hashCode()).id();
        return new Street(
                id,
                way.name(),
                way.kind(),
                centre,
                width(way, centre),
                way.traffic().oneWay());
    }

    private int width(MapWay way, Polyline centre) {
        Double mapped = way.widthMetres();
        Integer lanes = way.traffic().lanes();
        double metres = style.widthMetres().getOrDefault(way.kind(), style.laneMetres());
        if (mapped != null) {
            metres = mapped;
        } else if (lanes != null && lanes > 1) {
            metres = (lanes + 0.5) * style.laneMetres();
        }
        List<Footprint> near = footprints.near(centre.envelope(), LOOK_TEXELS);
        double gap = 2 * Math.min(facadeDistance(centre, near, 1), facadeDistance(centre, near, -1));
        int width = (int) Math.min(Grid.texels(metres), gap * (mapped == null ? CARRIAGEWAY_SHARE_OF_GAP : 0.8));
        return Math.max(Grid.texels(style.narrowestMetres()), width) / 2 * 2;
    }

    /** A low quantile, so that neither one porch nor the gaps between buildings decide it. */
    private static double facadeDistance(Polyline centre, List<Footprint> near, int side) {
        List<Double> distances = new ArrayList<>();
        for (Edge edge : centre.edges()) {
            for (double along = Math.min(SAMPLE_TEXELS, edge.length() / 2);
                    along < edge.length();
                    along += SAMPLE_TEXELS) {
                distances.add(Footprint.distanceAlong(near, edge.at(along, 0), side * edge.outX(), side * edge.outZ()));
            }
        }
        Collections.sort(distances);
        return distances.get(distances.size() / 5);
    }
}
