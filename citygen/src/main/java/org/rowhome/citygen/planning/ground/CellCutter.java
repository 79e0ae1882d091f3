package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.planning.street.Link;

/** Cuts the map along street centre lines, and again wherever that leaves a piece too large to cull. */
public final class CellCutter {
    private static final int MAX_BUILT_TEXELS = Grid.texels(320);
    private static final int MAX_EMPTY_TEXELS = Grid.texels(4096);

    private CellCutter() {}

    /** Pieces that tile the frame, in a fixed order. {@code isBuilt} says whether anything stands in an area. */
    public static List<Polygon> cut(Polygon frame, List<Link> links, Predicate<Envelope> isBuilt) {
        List<Geometry> lines = new ArrayList<>(List.of(frame.getExteriorRing()));
        links.forEach(link -> lines.add(link.line().toLineString()));
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.setCheckRingsValid(false);
        polygonizer.add(UnaryUnionNG.union(Overlay.FACTORY.buildGeometry(lines), Overlay.TEXELS));
        List<Polygon> cells = new ArrayList<>();
        // The polygonizer starts its rings anywhere, which would change how later overlays round.
        Overlay.polygons(polygonizer.getGeometry()).forEach(face -> halve((Polygon) face.norm(), isBuilt, cells));
        cells.sort((a, b) -> a.getEnvelopeInternal().compareTo(b.getEnvelopeInternal()));
        return cells;
    }

    private static void halve(Polygon piece, Predicate<Envelope> isBuilt, List<Polygon> into) {
        Envelope box = piece.getEnvelopeInternal();
        double extent = Math.max(box.getWidth(), box.getHeight());
        if (extent <= MAX_BUILT_TEXELS || (extent <= MAX_EMPTY_TEXELS && !isBuilt.test(box))) {
            into.add(piece);
            return;
        }
        Spot middle = Spot.nearest(box.centre());
        boolean wide = box.getWidth() > box.getHeight();
        Envelope first = new Envelope(
                box.getMinX(), wide ? middle.x() : box.getMaxX(), box.getMinY(), wide ? box.getMaxY() : middle.z());
        Envelope second = new Envelope(
                wide ? middle.x() : box.getMinX(), box.getMaxX(), wide ? box.getMinY() : middle.z(), box.getMaxY());
        for (Envelope half : List.of(first, second)) {
            Overlay.polygons(Overlay.intersection(piece, Overlay.FACTORY.toGeometry(half)))
                    .forEach(part -> halve(part, isBuilt, into));
        }
    }
}
