package org.rowhome.citygen.model.roof;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;

/** One slope, which falls towards the main wall. */
final class Skillion {
    private Skillion() {}

    static void build(Roofer roofer) {
        Shape outline = roofer.building().footprint();
        List<Edge> edges = outline.edges();
        Edge low = edges.get(roofer.building().roof().mainWall());
        Envelope extent = outline.extentFrom(low);
        ToDoubleFunction<Coordinate> rise = at -> roofer.risePx()
                * (extent.getMaxY()
                        - (at.x - low.from().x()) * low.outX()
                        - (at.y - low.from().z()) * low.outZ())
                / extent.getHeight();
        Skin covering = roofer.slopes();
        Geometry triangles = PolygonTriangulator.triangulate(outline.toPolygon());
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            roofer.mesh()
                    .face(
                            covering,
                            Stream.of(triangles.getGeometryN(i).getCoordinates())
                                    .limit(3)
                                    .flatMapToDouble(
                                            at -> DoubleStream.of(at.x, roofer.eavePx() + rise.applyAsDouble(at), at.y))
                                    .toArray());
        }
        for (Edge edge : edges) {
            double length = edge.length();
            Frame.of(roofer.mesh(), edge, roofer.eavePx())
                    .face(
                            roofer.wall(),
                            0,
                            0,
                            0,
                            length,
                            0,
                            0,
                            length,
                            rise.applyAsDouble(edge.to().toCoordinate()),
                            0,
                            0,
                            rise.applyAsDouble(edge.from().toCoordinate()),
                            0);
        }
    }
}
