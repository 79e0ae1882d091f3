package org.rowhome.citygen.plan;

import java.util.Optional;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;

/** Between the map's metres and the plan's texels. The grid's north is {@code angleDegrees} clockwise from true north. */
public record GridTransform(LatLon origin, double angleDegrees) {
    public AffineTransformation metresToPlan() {
        double cos = StrictMath.cos(Math.toRadians(angleDegrees)) * Grid.TEXELS_PER_METRE;
        double sin = StrictMath.sin(Math.toRadians(angleDegrees)) * Grid.TEXELS_PER_METRE;
        return new AffineTransformation(cos, -sin, 0, -sin, -cos, 0);
    }

    /** Empty for a position on the far side of the globe. */
    public Optional<Spot> toPlan(LatLon position) {
        return new LocalProjection(origin)
                .toMetres(position)
                .map(metres -> Spot.nearest(metresToPlan().transform(metres, new Coordinate())));
    }

    /** Keep the function for many positions: making it is the costly part. */
    public Function<Spot, LatLon> toLatLon() {
        LocalProjection projection = new LocalProjection(origin);
        // A reflection is its own inverse, but for the scale.
        double shrink = 1.0 / (Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE);
        AffineTransformation toMetres = metresToPlan().scale(shrink, shrink);
        return spot -> projection.toLatLon(toMetres.transform(spot.toCoordinate(), new Coordinate()));
    }
}
