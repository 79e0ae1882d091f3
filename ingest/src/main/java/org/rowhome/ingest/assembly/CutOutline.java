package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** An outline that the extract's edge has cut open, mended so that it divides the frame into regions. */
final class CutOutline {
    /** An end this close to the frame is taken to have left through it. */
    private static final double NEAR_EDGE_METRES = 200;

    private static final double SMALL_GAP_METRES = 5;

    /** More loose ends than this are only led to the frame, since pairing them costs their square. */
    private static final int MAX_ENDS_TO_PAIR = 1000;

    private record Gap(Coordinate from, Coordinate to) {
        double metres() {
            return from.distance(to);
        }
    }

    private final MapFrame frame;
    private final List<LineString> lines;
    private final List<Coordinate> ends;

    CutOutline(List<LineString> outline, MapFrame frame) {
        this.frame = frame;
        lines = outline.stream().filter(frame::isNear).toList();
        ends = Rings.looseEnds(lines).stream().filter(frame::contains).toList();
    }

    /** The lines that may reach into the frame. */
    List<LineString> lines() {
        return lines;
    }

    boolean endsOnlyNearTheEdge() {
        return ends.stream().allMatch(end -> toEdge(end) <= NEAR_EDGE_METRES);
    }

    /** The lines, with each loose end joined to a nearby one or else led out of the frame by the shortest way. */
    List<LineString> mended() {
        List<LineString> mended = new ArrayList<>(lines);
        Set<Coordinate> loose = new LinkedHashSet<>(ends);
        for (Gap gap : gaps()) {
            if (loose.contains(gap.from()) && loose.contains(gap.to())) {
                loose.remove(gap.from());
                loose.remove(gap.to());
                mended.add(MapFrame.FACTORY.createLineString(new Coordinate[] {gap.from(), gap.to()}));
            }
        }
        for (Coordinate end : loose) {
            Coordinate edge = frame.nearestOnEdge(end);
            double overshoot = 1 / Math.max(1e-9, edge.distance(end));
            Coordinate beyond =
                    new Coordinate(edge.x + (edge.x - end.x) * overshoot, edge.y + (edge.y - end.y) * overshoot);
            mended.add(MapFrame.FACTORY.createLineString(new Coordinate[] {end, beyond}));
        }
        return mended;
    }

    /** The parts into which the mended lines divide the frame. */
    List<Polygon> regions(List<LineString> mended) {
        List<LineString> all = new ArrayList<>(mended);
        all.add(MapFrame.FACTORY.createLineString(frame.polygon().getCoordinates()));
        return Rings.faces(all).stream()
                .filter(face -> frame.contains(face.getInteriorPoint().getCoordinate()))
                .toList();
    }

    /** What lies on one side of the outline, and what on the other; the smaller comes first. */
    List<Geometry> sides() {
        List<LineString> mended = mended();
        List<Polygon> regions = regions(mended);
        Coordinate reference = regions.getFirst().getInteriorPoint().getCoordinate();
        return regions.stream()
                .collect(Collectors.partitioningBy(region -> Rings.separate(
                        mended, reference, region.getInteriorPoint().getCoordinate())))
                .values()
                .stream()
                .map(Rings::merge)
                .sorted(Comparator.comparingDouble(Geometry::getArea))
                .toList();
    }

    private List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        double[] toEdge = ends.stream().mapToDouble(this::toEdge).toArray();
        for (int i = 0; i < ends.size() && ends.size() <= MAX_ENDS_TO_PAIR; i++) {
            for (int j = 0; j < i; j++) {
                Gap gap = new Gap(ends.get(i), ends.get(j));
                boolean inland = Math.max(toEdge[i], toEdge[j]) > NEAR_EDGE_METRES;
                if (gap.metres() < toEdge[i] + toEdge[j] && (inland || gap.metres() < SMALL_GAP_METRES)) {
                    gaps.add(gap);
                }
            }
        }
        gaps.sort(Comparator.comparingDouble(Gap::metres));
        return gaps;
    }

    private double toEdge(Coordinate point) {
        return frame.nearestOnEdge(point).distance(point);
    }
}
