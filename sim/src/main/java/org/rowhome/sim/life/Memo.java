package org.rowhome.sim.life;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Supplier;
import org.rowhome.citygen.plan.City;

/** Keeps what has lately been worked out for things of any city, without holding on to the city. Thread-safe. */
final class Memo<T> {
    private record Key(long city, long thing) {}

    private final Cache<Key, T> kept;

    Memo(int size) {
        kept = Caffeine.newBuilder().maximumSize(size).executor(Runnable::run).build();
    }

    T get(City city, long thing, Supplier<T> work) {
        return kept.get(new Key(city.serial(), thing), _ -> work.get());
    }
}
