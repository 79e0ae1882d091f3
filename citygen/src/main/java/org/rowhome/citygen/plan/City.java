package org.rowhome.citygen.plan;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.style.Style;

/** A plan and its style. Thread-safe. One that comes from a file reads only the parts that are asked for. */
public final class City {
    /** Where the bulk of a city is kept: in memory, or in a file. */
    public interface Store {
        Cell cell(int index);

        List<Place> places(Place.Kind kind);

        /** At least those whose names have all of these normalised words. */
        default List<Place> places(Place.Kind kind, List<String> words) {
            return places(kind);
        }

        /** OSM ids, by the reason for which they were skipped or repaired. */
        Map<String, List<String>> notices();
    }

    private static final AtomicLong SERIALS = new AtomicLong();

    private final long serial = SERIALS.incrementAndGet();
    private final Summary summary;
    private final Style style;
    private final List<Box> cellBounds;
    private final Store store;
    private final SpatialIndex<Integer> index;
    private final Box bounds;

    public City(Summary summary, Style style, List<Box> cellBounds, Store store) {
        this.summary = summary;
        this.style = style;
        this.cellBounds = cellBounds;
        this.store = store;
        index = new SpatialIndex<>(
                IntStream.range(0, cellBounds.size()).boxed().toList(),
                i -> cellBounds.get(i).ground());
        bounds = cellBounds.stream().reduce(Box::union).orElseThrow();
    }

    /** Tells this object from all others in the process, for cache keys that must not keep it alive. */
    public long serial() {
        return serial;
    }

    public Summary summary() {
        return summary;
    }

    public Style style() {
        return style;
    }

    public Store store() {
        return store;
    }

    public List<Box> cellBounds() {
        return cellBounds;
    }

    public Box bounds() {
        return bounds;
    }

    public Stream<Cell> cells() {
        return IntStream.range(0, cellBounds.size()).mapToObj(store::cell);
    }

    /** The cells over an area whose bounds pass a test, always in the same order. */
    public List<Cell> cells(Envelope area, Predicate<Box> wanted) {
        return index.near(area).stream()
                .filter(i -> wanted.test(cellBounds.get(i)))
                .map(store::cell)
                .toList();
    }

    /** The blocks of every cell that reaches into an area. */
    public List<Block> blocks(Envelope area) {
        return Cell.blocksOf(cells(area, box -> true));
    }

    public Dice dice(Thing thing) {
        return Dice.of(summary.seed(), thing.id());
    }
}
