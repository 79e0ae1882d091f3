package org.rowhome.citygen.model.roof;

import java.util.Arrays;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.RoofShape;

/** A turned dome, onion or cone on the widest part of a flat lid. */
final class Cupola {
    /** Shares of the radius and of the rise, ring by ring. */
    private static final double[] DOME = {1, 0, 0.95, 0.31, 0.81, 0.59, 0.59, 0.81, 0.31, 0.95, 0, 1};

    private static final double[] ONION = {
        0.68, 0, 0.92, 0.12, 1, 0.26, 0.92, 0.4, 0.62, 0.56, 0.28, 0.7, 0.1, 0.84, 0, 1
    };
    private static final double[] CONE = {1, 0, 0, 1};

    private Cupola() {}

    static void build(Roofer roofer) {
        Shape outline = roofer.building().footprint();
        roofer.mesh().floor(roofer.slopes().with(Plain.PLAIN).toned(-1), outline, roofer.eavePx());
        MaximumInscribedCircle circle = new MaximumInscribedCircle(outline.toPolygon(), 1);
        Spot centre = Spot.nearest(circle.getCenter().getCoordinate());
        turn(
                Sculpt.at(roofer.mesh(), centre.x(), roofer.eavePx(), centre.z(), 90),
                roofer.slopes(),
                roofer.building().roof().shape(),
                circle.getRadiusLine().getLength() * 0.98,
                roofer.risePx());
    }

    static void turn(Sculpt foot, Skin skin, RoofShape shape, double radius, int risePx) {
        double[] shares = shape == RoofShape.DOME ? DOME : shape == RoofShape.ONION ? ONION : CONE;
        double[] profile = new double[shares.length];
        Arrays.setAll(profile, i -> shares[i] * (i % 2 == 0 ? radius : risePx));
        foot.lathe(skin, radius > 24 << foot.level() ? 16 : 8, profile);
        if (foot.level() < 2) {
            foot.moved(0, risePx - 3, 0).lathe(Skin.of(Ramp.YELLOW), 4, 1, 0, 1, 5, 2.5, 8, 1, 11, 0, 20);
        }
    }
}
