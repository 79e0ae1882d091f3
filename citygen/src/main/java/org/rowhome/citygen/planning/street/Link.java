package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** A mapped way from one junction to the next, on whole texels but not yet straightened. */
public record Link(MapWay way, Polyline line) {
    static List<Link> allOf(CityMap map, AffineTransformation toPlan) {
        return between(ways(map, toPlan, WayKind::isStreet));
    }

    /** Whole ways, not split at junctions. */
    static List<Link> ways(CityMap map, AffineTransformation toPlan, Predicate<WayKind> wanted) {
        return map.ways().stream()
                .filter(way -> wanted.test(way.kind()))
                .map(way ->
                        new Link(way, Polyline.of(toPlan.transform(way.line()).getCoordinates())))
                .filter(link -> link.line().size() > 1)
                .toList();
    }

    /** Splits ways where they meet, and joins them where one merely continues another. */
    static List<Link> between(List<Link> ways) {
        Map<Spot, Integer> uses = new HashMap<>();
        for (Link way : ways) {
            for (int i = 0; i < way.line().size(); i++) {
                uses.merge(way.line().spot(i), 1, Integer::sum);
            }
        }
        List<Link> links = new ArrayList<>();
        for (Link way : ways) {
            Coordinate[] vertices = way.line().coordinates();
            int start = 0;
            for (int i = 1; i < vertices.length; i++) {
                if (i == vertices.length - 1 || uses.getOrDefault(way.line().spot(i), 0) > 1) {
                    links.add(new Link(way.way(), Polyline.of(Arrays.copyOfRange(vertices, start, i + 1))));
                    start = i;
                }
            }
        }
        return joined(links);
    }

    /** The indices of the links that end at each position; a loop is listed twice. */
    public static Map<Spot, List<Integer>> byEnd(List<Link> links) {
        Map<Spot, List<Integer>> ends = new LinkedHashMap<>();
        for (int i = 0; i < links.size(); i++) {
            ends.computeIfAbsent(links.get(i).start(), _ -> new ArrayList<>()).add(i);
            ends.computeIfAbsent(links.get(i).end(), _ -> new ArrayList<>()).add(i);
        }
        return ends;
    }

    private static List<Link> joined(List<Link> links) {
        int[] next = new int[links.size()];
        Arrays.fill(next, -1);
        BitSet follows = new BitSet();
        byEnd(links).forEach((at, meeting) -> {
            for (int turn = 0; turn < 2 && meeting.size() == 2; turn++) {
                int first = meeting.get(turn);
                int second = meeting.get(1 - turn);
                if (first != second
                        && links.get(first).end().equals(at)
                        && links.get(second).start().equals(at)
                        && links.get(first).isLike(links.get(second))) {
                    next[first] = second;
                    follows.set(second);
                }
            }
        });
        List<Link> joined = new ArrayList<>();
        BitSet used = new BitSet();
        // The second pass finds closed rings, in which every link follows another.
        for (int pass = 0; pass < 2; pass++) {
            for (int first = 0; first < links.size(); first++) {
                List<Link> chain = new ArrayList<>();
                for (int i = first; i >= 0 && !used.get(i) && (pass == 1 || !follows.get(first)); i = next[i]) {
                    used.set(i);
                    chain.add(links.get(i));
                }
                if (!chain.isEmpty()) {
                    joined.add(chain.size() == 1 ? chain.getFirst() : join(chain));
                }
            }
        }
        return joined;
    }

    private static Link join(List<Link> chain) {
        Link longest = Collections.max(chain, Comparator.comparingDouble(link -> new Route(link.line()).length()));
        return new Link(
                longest.way(),
                Polyline.of(chain.stream()
                        .flatMap(link -> Stream.of(link.line().coordinates()))
                        .toArray(Coordinate[]::new)));
    }

    private boolean isLike(Link other) {
        return way.kind() == other.way.kind()
                && way.level() == other.way.level()
                && way.traffic().oneWay() == other.way.traffic().oneWay()
                && Objects.equals(way.name(), other.way.name());
    }

    /** The width of a way that is not a street. */
    public int trailTexels() {
        double usual = switch (way.kind()) {
            case SERVICE -> 4;
            case PARKING_AISLE, PEDESTRIAN -> 5.5;
            case DRIVEWAY, TRACK -> 2.8;
            case RAIL, TRAM -> 3.5;
            case CYCLEWAY, STREAM, SIDEWALK, CROSSING -> 2.2;
            case FENCE -> 0.125;
            case WALL -> 0.375;
            case HEDGE -> 0.75;
            default -> 2;
        };
        Double mapped = way.widthMetres();
        boolean measured = mapped != null && usual > 1 && !way.kind().hasRails();
        return measured
                ? Math.max(12, Math.min(Grid.texels(14), Grid.texels(Objects.requireNonNull(mapped)) / 2 * 2))
                : Grid.texels(usual) / 2 * 2;
    }

    public Spot start() {
        return line.spot(0);
    }

    public Spot end() {
        return line.spot(line.size() - 1);
    }

    public long id() {
        return Dice.of(way.id().key(), line.hashCode()).id();
    }
}
