package org.rowhome.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Work on all cores in many small shares. A parallel stream makes a few large ones, and one tower can outweigh the rest. */
public final class Parallel {
    private static final int SHARES = 128 * Runtime.getRuntime().availableProcessors();

    private Parallel() {}

    /** The results are in the items' order. */
    public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> work) {
        int step = 1 + items.size() / SHARES;
        List<ForkJoinTask<List<R>>> shares = new ArrayList<>();
        for (int first = 0; first < items.size(); first += step) {
            List<T> share = items.subList(first, Math.min(items.size(), first + step));
            shares.add(ForkJoinTask.adapt(() -> mapInTurn(share, work)));
        }
        List<R> results = new ArrayList<>(items.size());
        ForkJoinTask.invokeAll(shares).forEach(share -> results.addAll(share.join()));
        return results;
    }

    public static <T, R> List<R> flatMap(List<T> items, Function<? super T, List<R>> work) {
        List<R> results = new ArrayList<>(items.size());
        map(items, work).forEach(results::addAll);
        return results;
    }

    /** Two pieces of work at once. The first is done on this thread, so it should be the longer. */
    public static <A, B, R> R both(Supplier<A> first, Supplier<B> second, BiFunction<A, B, R> combine) {
        Supplier<B> other = begin(second);
        return combine.apply(first.get(), other.get());
    }

    /** Starts work on another core. The result waits for it. */
    public static <T> Supplier<T> begin(Supplier<T> work) {
        return ForkJoinTask.adapt(work::get).fork()::join;
    }

    private static <T, R> List<R> mapInTurn(List<T> items, Function<? super T, ? extends R> work) {
        List<R> results = new ArrayList<>(items.size());
        for (T item : items) {
            results.add(work.apply(item));
        }
        return results;
    }
}
