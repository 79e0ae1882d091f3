package org.rowhome.webapi.drawing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.rowhome.citygen.Futures;
import org.springframework.util.unit.DataSize;

/** Keeps pictures up to a number of bytes, and has each drawn only once, however many ask for it together. */
public final class PrintCache implements MeterBinder {
    private static final int KEY_BYTES = 1024;

    /** A file's bytes, and a strong ETag that is their checksum and so holds across versions and drivers. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Print(byte[] bytes, String etag) {}

    /** What identifies a picture: its city, and its address as it was typed. */
    public record Key(Object city, String address) {}

    private final Cache<Key, Print> prints;
    private final Map<Key, CompletableFuture<Print>> underWay = new ConcurrentHashMap<>();

    public PrintCache(DataSize size) {
        prints = Caffeine.newBuilder()
                .maximumWeight(size.toBytes())
                .<Key, Print>weigher((key, print) ->
                        print.bytes().length + KEY_BYTES + 2 * key.address().length())
                .executor(Runnable::run)
                .recordStats()
                .build();
    }

    /** A miss is counted when the caller goes on to {@link #once}. */
    public Optional<Print> kept(Key key) {
        return Optional.ofNullable(prints.asMap().containsKey(key) ? prints.getIfPresent(key) : null);
    }

    /** From the cache, from a caller who is already drawing it, or else drawn now on this thread's behalf. */
    public Print once(Key key, Supplier<byte[]> draw) {
        Print kept = prints.getIfPresent(key);
        if (kept != null) {
            return kept;
        }
        CompletableFuture<Print> mine = new CompletableFuture<>();
        CompletableFuture<Print> theirs = underWay.putIfAbsent(key, mine);
        if (theirs != null) {
            return Futures.await(theirs);
        }
        try {
            return Futures.await(mine.completeAsync(
                    () -> {
                        // Another caller may have finished it since the cache was asked.
                        Print print =
                                Objects.requireNonNullElseGet(prints.asMap().get(key), () -> print(draw.get()));
                        prints.put(key, print);
                        return print;
                    },
                    Runnable::run));
        } finally {
            underWay.remove(key);
        }
    }

    private static Print print(byte[] bytes) {
        // Checksums tell one address's pictures apart as well as a digest does, in a hundredth of the time.
        Checksum first = new CRC32();
        Checksum second = new CRC32C();
        first.update(bytes);
        second.update(bytes);
        return new Print(bytes, '"' + HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue()) + '"');
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        CaffeineCacheMetrics.monitor(registry, prints, "pictures");
    }
}
