package org.rowhome.webapi.drawing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.HexFormat;
import java.util.List;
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
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.webapi.rules.Limits;

/**
 * Draws each picture once. Work of very different lengths goes to different OpenGL threads, so that a poster delays
 * only other posters.
 */
public final class Darkroom implements MeterBinder, AutoCloseable {
    private static final long MAX_QUICK_PIXELS = 1920 * 1080;
    /** About 350 m of ground square: meshing more than that from cold takes too long for the quick lane. */
    private static final long MAX_QUICK_GROUND_PIXELS = 32_000_000;

    private static final int KEY_BYTES = 1024;
    /** One sets up a frame while the other's is drawn. Each has caches of its own, so more would cost memory. */
    private static final int QUICK_THREADS = 2;

    /** A file's bytes, and a strong ETag that is their checksum and so holds across versions and drivers. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Print(byte[] bytes, String etag) {}

    /** What identifies a picture: its city, and its address as it was typed. */
    public record Key(Object city, String address) {}

    private final Limits limits;
    private final Lane quick;
    private final Lane wide;
    private final Lane poster;
    private final Cache<Key, Print> prints;
    private final Map<Key, CompletableFuture<Print>> underWay = new ConcurrentHashMap<>();

    public Darkroom(Limits limits) {
        this.limits = limits;
        quick = new Lane("small", QUICK_THREADS, limits.queuedPictures(), 1);
        wide = new Lane("wide", 1, limits.queuedPictures() / 2, 2);
        poster = new Lane("large or animated", 1, limits.queuedPosters(), 10);
        prints = Caffeine.newBuilder()
                .maximumWeight(limits.cache().toBytes())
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

    public byte[] png(City city, Shot shot) {
        if (shot.duration() > 0) {
            throw new OptionException("duration", "a PNG is a still; ask for preview.gif");
        }
        long pixels = (long) shot.size().width() * shot.size().height();
        if (pixels * shot.scale() * shot.scale() > limits.picturePixels()) {
            throw new OptionException(
                    pixels > limits.picturePixels() ? "size" : "scale",
                    "a picture may have at most " + limits.picturePixels() + " pixels");
        }
        return laneFor(shot).draw(studio -> studio.png(city, shot));
    }

    public byte[] gif(City city, Shot shot) {
        if (shot.duration() > limits.gifDuration().toSeconds()) {
            throw new OptionException(
                    "duration", "a GIF may last at most " + limits.gifDuration().toSeconds() + " seconds");
        }
        if ((long) shot.size().width() * shot.size().height() * shot.scale() * shot.scale() * shot.frames()
                > limits.gifPixels()) {
            throw new OptionException(
                    "duration",
                    "a GIF's frames may have at most " + limits.gifPixels()
                            + " pixels together; shorten it, or lower its size or scale");
        }
        return poster.draw(studio -> studio.gif(city, shot));
    }

    private Lane laneFor(Shot shot) {
        long pixels = (long) shot.size().width() * shot.size().height();
        if (pixels > MAX_QUICK_PIXELS || pixels * shot.scale() * shot.scale() > 4 * MAX_QUICK_PIXELS) {
            return poster;
        }
        return shot.framing().isFramed() || pixels << (2 * shot.level()) > MAX_QUICK_GROUND_PIXELS ? wide : quick;
    }

    /** Compiles the shaders and loads the classes that the first caller would wait for. */
    public void warmUp(City city) {
        png(city, ShotOptions.parse(Map.of()));
    }

    /** Asks the thread that draws previews for its OpenGL device; throws if it has none. */
    public String device() {
        return quick.studio(0).device();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        CaffeineCacheMetrics.monitor(registry, prints, "pictures");
        for (Lane lane : List.of(quick, wide, poster)) {
            Gauge.builder("rowhome.pictures.waiting", lane, Lane::waiting)
                    .tag("lane", lane.name())
                    .register(registry);
        }
    }

    @Override
    public void close() {
        List.of(poster, wide, quick).forEach(Lane::close);
    }
}
