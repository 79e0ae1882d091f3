package org.rowhome.citygen.export;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.GeoBox;

/** The part of a city that an export holds: every block, with all that is on it, and every street that touches a box. */
public final class Selection {
    private final City city;
    private final @Nullable Geometry area;

    /** The whole city, if there is no box. */
    public Selection(City city, @Nullable GeoBox bbox) {
        this.city = city;
        area = bbox == null ? null : inPlan(city, bbox);
        if (cells().findAny().isEmpty()) {
            throw outside();
        }
    }

    public City city() {
        return city;
    }

    /** Indices into the city's store, in order. */
    public IntStream cells() {
        return IntStream.range(0, city.cellBounds().size())
                .filter(i -> touches(city.cellBounds().get(i)));
    }

    public boolean holds(Thing thing) {
        return area == null
                || (thing instanceof Block block ? area.intersects(block.curb().toPolygon()) : touches(thing.bounds()));
    }

    /** What a cell has that is on none of its blocks. */
    public List<Thing> offBlocks(Cell cell) {
        Set<Thing> onBlocks = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Block block : cell.blocks()) {
            onBlocks.add(block);
            onBlocks.addAll(block.buildings());
            onBlocks.addAll(block.props());
        }
        return cell.things().stream()
                .filter(thing -> !onBlocks.contains(thing) && holds(thing))
                .toList();
    }

    boolean touches(Box box) {
        return area == null || area.intersects(Overlay.FACTORY.toGeometry(box.ground()));
    }

    private static Geometry inPlan(City city, GeoBox bbox) {
        GeoBox bounds = city.summary().bounds();
        GeoBox box = new GeoBox(
                Math.max(bbox.west(), bounds.west()),
                Math.max(bbox.south(), bounds.south()),
                Math.min(bbox.east(), bounds.east()),
                Math.min(bbox.north(), bounds.north()));
        if (!box.isValid()) {
            throw outside();
        }
        Coordinate[] corners = box.corners().stream()
                .map(corner ->
                        city.summary().transform().toPlan(corner).orElseThrow().toCoordinate())
                .toArray(Coordinate[]::new);
        return Overlay.FACTORY.createMultiPointFromCoords(corners).convexHull();
    }

    private static OptionException outside() {
        return new OptionException("bbox", "no part of the city is inside it");
    }
}
