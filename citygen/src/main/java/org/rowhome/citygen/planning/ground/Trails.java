package org.rowhome.citygen.planning.ground;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** The mapped lines that do not divide blocks: paths, driveways, rails, streams and fences. */
final class Trails {
    private static final int MAX_DRIFT_TEXELS = 20;
    private static final int SIDEWALK_TEXELS = Grid.texels(2);

    private record Trail(WayKind source, Strip strip) {}

    private final SpatialIndex<Trail> trails;

    /** {@code ways} are on the ground. */
    Trails(List<Link> ways) {
        List<Trail> all = ways.parallelStream()
                .flatMap(link -> {
                    Strip.Kind kind = kind(link.way());
                    return kind == null
                            ? Stream.empty()
                            : Stream.of(new Trail(
                                    link.way().kind(),
                                    new Strip(
                                            kind,
                                            Lines.straightened(link.line(), MAX_DRIFT_TEXELS),
                                            link.trailTexels())));
                })
                .toList();
        trails = new SpatialIndex<>(all, trail -> trail.strip().line().envelope());
    }

    /** Drives and rails cross the sidewalk; the rest end at it. */
    void lay(Lots lots) {
        for (Trail trail : trails.near(lots.curb().envelope())) {
            Strip strip = trail.strip();
            boolean toCurb = strip.kind() == Strip.Kind.DRIVE || isRail(strip);
            for (Shape within : toCurb ? List.of(lots.curb()) : lots.shapes()) {
                for (Strip part : parts(strip, within)) {
                    if (trail.source() != WayKind.SIDEWALK || new Route(part.line()).length() > SIDEWALK_TEXELS) {
                        lots.take(part);
                    }
                }
            }
        }
    }

    List<Strip> rails(Shape road) {
        return trails.near(road.envelope()).stream()
                .map(Trail::strip)
                .filter(Trails::isRail)
                .flatMap(strip -> parts(strip, road).stream())
                .toList();
    }

    private static List<Strip> parts(Strip strip, Shape within) {
        return Lines.inside(strip.line(), within).stream()
                .map(line -> new Strip(strip.kind(), line, strip.widthTexels()))
                .toList();
    }

    private static boolean isRail(Strip strip) {
        return strip.kind() == Strip.Kind.RAIL || strip.kind() == Strip.Kind.TRAM;
    }

    private static Strip.@Nullable Kind kind(MapWay way) {
        boolean loose =
                way.surface() == Surface.GRAVEL || way.surface() == Surface.EARTH || way.surface() == Surface.GRASS;
        return switch (way.kind()) {
            case SERVICE, DRIVEWAY, PARKING_AISLE -> loose ? Strip.Kind.TRACK : Strip.Kind.DRIVE;
            case TRACK -> Strip.Kind.TRACK;
            case PEDESTRIAN, FOOTPATH, CYCLEWAY, SIDEWALK, CROSSING -> loose ? Strip.Kind.GRAVEL_PATH : Strip.Kind.PATH;
            case STEPS -> Strip.Kind.STEPS;
            case RAIL -> Strip.Kind.RAIL;
            case TRAM -> Strip.Kind.TRAM;
            case STREAM -> Strip.Kind.STREAM;
            case FENCE -> Strip.Kind.RAILING;
            case WALL -> Strip.Kind.WALL;
            case HEDGE -> Strip.Kind.HEDGE;
            default -> null;
        };
    }
}
