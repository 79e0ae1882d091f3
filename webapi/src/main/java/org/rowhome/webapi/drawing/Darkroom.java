package org.rowhome.webapi.drawing;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.webapi.rules.Limits;

/**
 * Draws pictures that are within the limits. Work of very different lengths goes to different OpenGL threads, so that
 * a poster delays only other posters.
 */
public final class Darkroom implements MeterBinder, AutoCloseable {
    private static final long MAX_QUICK_PIXELS = 1920 * 1080;
    /** About 350 m of ground square: meshing more than that from cold takes too long for the quick lane. */
    private static final long MAX_QUICK_GROUND_PIXELS = 32_000_000;

    /** One sets up a frame while the other's is drawn. Each has caches of its own, so more would cost memory. */
    private static final int QUICK_THREADS = 2;

    private final Limits limits;
    private final Lane quick;
    private final Lane wide;
    private final Lane poster;

    public Darkroom(Limits limits) {
        this.limits = limits;
        quick = new Lane("small", QUICK_THREADS, limits.queuedPictures(), 1);
        wide = new Lane("wide", 1, limits.queuedPictures() / 2, 2);
        poster = new Lane("large or animated", 1, limits.queuedPosters(), 10);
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
