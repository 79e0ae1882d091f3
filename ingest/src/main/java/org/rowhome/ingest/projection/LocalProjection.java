package org.rowhome.ingest.projection;

import java.util.Optional;
import org.geotools.api.parameter.ParameterValueGroup;
import org.geotools.api.referencing.operation.MathTransform;
import org.geotools.api.referencing.operation.TransformException;
import org.geotools.referencing.operation.projection.TransverseMercator;
import org.locationtech.jts.geom.Coordinate;

/** A transverse Mercator projection on WGS 84 with unit scale at its origin. Thread-safe. */
public final class LocalProjection {
    /** Builds the transform directly, since GeoTools' factory first scans the class path for every other projection. */
    private static final class Provider extends TransverseMercator.Provider {
        MathTransform centredOn(LatLon origin) {
            ParameterValueGroup parameters = getParameters().createValue();
            parameters.parameter("semi_major").setValue(6_378_137.0);
            parameters.parameter("semi_minor").setValue(6_356_752.314245179);
            parameters.parameter("central_meridian").setValue(origin.lon());
            parameters.parameter("latitude_of_origin").setValue(origin.lat());
            return createMathTransform(parameters);
        }
    }

    private final MathTransform forward;

    public LocalProjection(LatLon origin) {
        forward = new Provider().centredOn(origin);
    }

    /** Loads GeoTools on another thread, so that its start-up overlaps other work. */
    public static void preload() {
        Thread.ofPlatform().name("projection-preload").daemon().start(() -> new LocalProjection(new LatLon(0, 0)));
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
