package org.rowhome.ingest.projection;

import java.util.Optional;
import org.geotools.api.parameter.ParameterValueGroup;
import org.geotools.api.referencing.FactoryException;
import org.geotools.api.referencing.operation.MathTransform;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.operation.DefaultMathTransformFactory;
import org.locationtech.jts.geom.Coordinate;

/** A transverse Mercator projection on WGS 84 with unit scale at its origin. Thread-safe. */
public final class LocalProjection {
    private static final DefaultMathTransformFactory FACTORY = new DefaultMathTransformFactory();

    private final MathTransform forward;

    public LocalProjection(LatLon origin) {
        try {
            ParameterValueGroup parameters = FACTORY.getDefaultParameters("Transverse_Mercator");
            parameters.parameter("semi_major").setValue(6_378_137.0);
            parameters.parameter("semi_minor").setValue(6_356_752.314245179);
            parameters.parameter("central_meridian").setValue(origin.lon());
            parameters.parameter("latitude_of_origin").setValue(origin.lat());
            forward = FACTORY.createParameterizedTransform(parameters);
        } catch (FactoryException e) {
            throw new IllegalStateException("GeoTools has no transverse Mercator", e);
        }
    }

    /** Loads GeoTools on another thread, so that its start-up overlaps other work. */
    public static void preload() {
        Thread loader = new Thread(() -> new LocalProjection(new LatLon(0, 0)), "projection-preload");
        loader.setDaemon(true);
        loader.start();
    }

    /** Metres east and north of the origin; empty for a position too far round the globe to project. */
    public Optional<Coordinate> toMetres(LatLon position) {
        double[] pair = {position.lon(), position.lat()};
        try {
            forward.transform(pair, 0, pair, 0, 1);
            return Optional.of(new Coordinate(pair[0], pair[1]));
        } catch (TransformException e) {
            return Optional.empty();
        }
    }

    public LatLon toLatLon(Coordinate metres) {
        double[] pair = {metres.x, metres.y};
        try {
            forward.inverse().transform(pair, 0, pair, 0, 1);
        } catch (TransformException e) {
            throw new IllegalArgumentException("not on the map: " + metres, e);
        }
        return new LatLon(pair[1], pair[0]);
    }
}
