package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.ingest.osm.Limits;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.Positions;
import org.rowhome.ingest.osm.Relation;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.tags.BuildingTags;
import org.rowhome.ingest.tags.Tags;
import org.rowhome.ingest.tags.WayTags;

/** Chooses a map's bounds when the user gives none. */
public final class Framing {
    /** A longer way, such as a motorway or a river, may run far past the area that was downloaded. */
    private static final double LONG_WAY_KILOMETRES = 0.4;

    /** So few features far from all others are strays. */
    private static final double STRAY_SHARE = 0.0025;

    private static final double MARGIN_METRES = 10;

    private Framing() {}

    /** The bounds that the files state and, for a file without believable ones, what is built up. */
    public static Optional<GeoBox> of(OsmData data) {
        Optional<GeoBox> stated = data.statedBounds().filter(box -> !Limits.isTooWide(box));
        if (stated.isPresent() && data.everyFileHasBounds()) {
            return stated;
        }
        return Stream.concat(stated.stream(), builtUp(data).stream()).reduce(GeoBox::union);
    }

    private static Optional<GeoBox> builtUp(OsmData data) {
        List<GeoBox> built = new ArrayList<>();
        List<GeoBox> others = new ArrayList<>();
        for (Way way : data.ways()) {
            Tags tags = Tags.of(way, data.notices());
            boxOf(data, way).ifPresent(box -> {
                boolean counts = BuildingTags.namesABuilding(way.tags())
                        || (WayTags.kind(tags) != null && box.kilometresAcross() < LONG_WAY_KILOMETRES);
                (counts ? built : others).add(box);
            });
        }
        for (Relation relation : data.relations()) {
            for (Relation.Member member : relation.members()) {
                Way way = data.wayOf(member);
                if (way != null) {
                    boxOf(data, way).ifPresent((BuildingTags.namesABuilding(relation.tags()) ? built : others)::add);
                }
            }
        }
        return withoutStrays(built.isEmpty() ? others : built).stream()
                .reduce(GeoBox::union)
                .map(box -> box.grown(MARGIN_METRES));
    }

    private static List<GeoBox> withoutStrays(List<GeoBox> boxes) {
        if (boxes.isEmpty()) {
            return boxes;
        }
        double[] lons = boxes.stream().mapToDouble(GeoBox::west).sorted().toArray();
        double[] lats = boxes.stream().mapToDouble(GeoBox::south).sorted().toArray();
        int low = (int) (boxes.size() * STRAY_SHARE);
        int high = boxes.size() - 1 - low;
        GeoBox core = new GeoBox(lons[low], lats[low], lons[high], lats[high]);
        GeoBox near = core.grown(1000 + 1000 * core.kilometresAcross());
        return boxes.stream().filter(near::intersects).toList();
    }

    private static Optional<GeoBox> boxOf(OsmData data, Way way) {
        Envelope box = new Envelope();
        for (long position : data.positions(way)) {
            if (position != Positions.MISSING) {
                box.expandToInclude(Positions.lon(position), Positions.lat(position));
            }
        }
        return box.isNull()
                ? Optional.empty()
                : Optional.of(new GeoBox(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
    }
}
