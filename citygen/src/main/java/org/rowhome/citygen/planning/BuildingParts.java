package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.SpatialIndex;

/** Lets each {@code building:part} take the place of as much of its building's outline as it covers. */
final class BuildingParts {
    private static final double MOSTLY = 0.8;

    private BuildingParts() {}

    static List<Footprint> resolve(List<Footprint> mapped) {
        List<Footprint> outlines =
                mapped.stream().filter(footprint -> !footprint.facts().part()).toList();
        if (outlines.size() == mapped.size()) {
            return mapped;
        }
        SpatialIndex<Footprint> index = new SpatialIndex<>(outlines, Footprint::envelope);
        Map<Long, List<Footprint>> partsByOutline = new HashMap<>();
        List<Footprint> orphans = new ArrayList<>();
        for (Footprint part : mapped) {
            if (part.facts().part()) {
                Coordinate inside = part.polygon().getInteriorPoint().getCoordinate();
                index.near(new Envelope(inside)).stream()
                        .filter(outline -> outline.shape().contains(inside.x, inside.y))
                        .min(Comparator.comparingDouble(Footprint::squareMetres))
                        .map(outline -> partsByOutline.computeIfAbsent(outline.id(), _ -> new ArrayList<>()))
                        .orElse(orphans)
                        .add(part);
            }
        }
        return Stream.concat(
                        outlines.parallelStream()
                                .flatMap(outline ->
                                        replace(outline, partsByOutline.getOrDefault(outline.id(), List.of()))
                                                .stream()),
                        orphans.stream())
                .toList();
    }

    private static List<Footprint> replace(Footprint outline, List<Footprint> parts) {
        if (parts.isEmpty()) {
            return List.of(outline);
        }
        Double tallest = Stream.concat(Stream.of(outline), parts.stream())
                .map(piece -> piece.facts().roughMetres())
                .filter(Objects::nonNull)
                .max(Double::compare)
                .orElse(null);
        BuildingFacts facts = outline.facts()
                .pieceOf(
                        new BuildingFacts.Whole(outline.id(), outline.squareMetres(), tallest, false),
                        outline.facts().label());
        List<Footprint> pieces = new ArrayList<>();
        Geometry rest = outline.polygon();
        for (Footprint part : parts) {
            pieces.add(part.with(part.facts().inheriting(facts)));
            if (part.facts().baseMetres() <= facts.baseMetres() && !rest.isEmpty()) {
                rest = Overlay.difference(rest, part.polygon());
            }
        }
        for (Footprint piece : Footprint.pieces(outline.id(), facts, rest)) {
            if (!piece.isSliver()) {
                pieces.add(under(piece, parts));
            }
        }
        if (pieces.size() == parts.size()) {
            // Nothing is left of the outline, so its largest part answers to its id.
            Footprint largest = Collections.max(pieces, Comparator.comparingDouble(Footprint::squareMetres));
            pieces.set(pieces.indexOf(largest), largest.with(largest.facts().known(facts.osmId())));
        }
        return List.copyOf(pieces);
    }

    /** An outline's height is that of its tallest part, so what lies under raised parts must stop where they start. */
    private static Footprint under(Footprint piece, List<Footprint> parts) {
        List<Footprint> above = parts.stream()
                .filter(part -> part.facts().baseMetres() > piece.facts().baseMetres()
                        && part.envelope().intersects(piece.envelope()))
                .sorted(Comparator.comparingDouble(part -> part.facts().baseMetres()))
                .toList();
        Double height = piece.facts().roughMetres();
        double covered = 0;
        for (Footprint part : above) {
            covered += Overlay.intersection(part.polygon(), piece.polygon()).getArea();
            Double top = part.facts().roughMetres();
            boolean swallowed = height != null
                    && top != null
                    && top <= height
                    && covered > (1 - MOSTLY) * piece.polygon().getArea();
            if (swallowed || covered > MOSTLY * piece.polygon().getArea()) {
                return piece.with(piece.facts()
                        .between(piece.facts().baseMetres(), part.facts().baseMetres()));
            }
        }
        return piece;
    }
}
