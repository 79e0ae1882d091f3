package org.rowhome.citygen.planning.ground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.ingest.Parallel;

/** Cuts the map along street centre lines, and again wherever that leaves a piece too large to cull. */
public final class CellCutter {
    private static final int MAX_BUILT_TEXELS = Grid.texels(320);
    private static final int MAX_EMPTY_TEXELS = Grid.texels(4096);

    private CellCutter() {}

    /** Pieces that tile the frame, in a fixed order. {@code isBuilt} says whether anything stands in an area. */
    public static List<Polygon> cut(Polygon frame, List<Link> links, Predicate<Envelope> isBuilt) {
        // Not as a ring: among lines, one makes a mixed collection, which JTS then walks whole for every edge.
        List<LineString> lines = new ArrayList<>(
                List.of(Overlay.FACTORY.createLineString(frame.getExteriorRing().getCoordinates())));
        withoutDeadEnds(links, Shape.rough(frame))
                .forEach(link -> lines.add(link.line().toLineString()));
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.setCheckRingsValid(false);
        polygonizer.add(UnaryUnionNG.union(
                Overlay.FACTORY.createMultiLineString(lines.toArray(LineString[]::new)), Overlay.TEXELS));
        // The polygonizer starts its rings anywhere, which would change how later overlays round.
        return Parallel.flatMap(
                        Overlay.polygons(polygonizer.getGeometry()),
                        face -> pieces((Polygon) face.norm(), isBuilt).toList())
                .stream()
                .sorted((a, b) -> a.getEnvelopeInternal().compareTo(b.getEnvelopeInternal()))
                .toList();
    }

    /** They close nothing, and in the country they are most of the network. */
    private static List<Link> withoutDeadEnds(List<Link> links, Shape frame) {
        Map<Spot, List<Integer>> ends = Link.byEnd(links);
        BitSet dropped = new BitSet();
        Deque<Spot> tips = new ArrayDeque<>(ends.keySet());
        while (!tips.isEmpty()) {
            Spot tip = tips.remove();
            List<Integer> arms = Objects.requireNonNull(ends.get(tip));
            arms.removeIf(dropped::get);
            if (arms.size() == 1 && !frame.rings().getFirst().isWithin(tip.x(), tip.z(), 2)) {
                Link link = links.get(arms.getFirst());
                dropped.set(arms.getFirst());
                tips.add(link.start().equals(tip) ? link.end() : link.start());
            }
        }
        return IntStream.range(0, links.size())
                .filter(i -> !dropped.get(i))
                .mapToObj(links::get)
                .toList();
    }

    private static Stream<Polygon> pieces(Polygon face, Predicate<Envelope> isBuilt) {
        List<Polygon> pieces = new ArrayList<>();
        halve(face, isBuilt, pieces);
        return pieces.size() == 1
                ? pieces.stream()
                : pieces.stream()
                        .flatMap(piece ->
                                Overlay.polygons(Cutouts.rounded(piece.isValid() ? piece : piece.buffer(0))).stream());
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
            Polygon part = Cutouts.clipped(piece, half);
            if (part.getArea() > 0) {
                halve(part, isBuilt, into);
            }
        }
    }
}
