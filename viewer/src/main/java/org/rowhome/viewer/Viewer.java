package org.rowhome.viewer;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.renderer.Renderer;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.present.Focus;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.present.Screen;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.play.Controls;
import org.rowhome.sim.play.Game;
import org.rowhome.viewer.hud.Hints;
import org.rowhome.viewer.hud.TravelMap;
import org.rowhome.viewer.window.Command;
import org.rowhome.viewer.window.Input;
import org.rowhome.viewer.window.Window;

/** The desktop viewer. Each frame it reads the input, moves the game on, and shows it. Use it on one thread. */
public final class Viewer implements AutoCloseable {
    private static final int DEFAULT_SCALE = 2;
    private static final int PREFETCH_PX = 180;
    private static final int PREFETCH_EVERY_FRAMES = 3;

    private static final int SAVE_EVERY_SECONDS = 30;
    private static final long SHORTEST_FRAME_NANOS = 1_000_000_000L / 144;

    private final Window window;
    private final Input input;
    private final Renderer renderer;
    private final Autosave autosave;
    private final Dials dials;
    private final Game game;
    private final Outing outing;
    private @Nullable TravelMap map;
    private Shot.Size size;
    private long frames;

    private Viewer(Window window, Renderer renderer, Outing outing, Memory memory) {
        this.window = window;
        this.renderer = renderer;
        input = new Input(window);
        size = window.size();
        this.outing = outing;
        dials = outing.dials;
        game = outing.game;
        autosave = new Autosave(memory, game.city());
        if (dials.settings().fullScreen()) {
            window.toggleFullScreen();
        }
    }

    /** The window and the shaders are made while the city loads and the game is set up. */
    public static Viewer open(Supplier<City> source, Shot shot, Memory memory) {
        if (shot.framing().isFramed()) {
            throw new OptionException(
                    Stream.of("only", "frame", "fit")
                            .filter(shot.options()::containsKey)
                            .findFirst()
                            .orElse("fit"),
                    "frames a picture; a walk follows the player");
        }
        CompletableFuture<Outing> outing = CompletableFuture.supplyAsync(() -> new Outing(source.get(), shot, memory));
        int scale = shot.options().containsKey("scale") ? shot.scale() : DEFAULT_SCALE;
        Window window =
                Window.open("Rowhome", shot.size().width() * scale, shot.size().height() * scale);
        try {
            Renderer renderer = new Renderer();
            renderer.warmUp();
            return new Viewer(window, renderer, Futures.await(outing), memory);
        } catch (RuntimeException e) {
            window.close();
            throw e;
        }
    }

    /** Until the window is closed, or for the shot's duration if it has one. */
    public FrameTimes run() {
        FrameTimes times = new FrameTimes();
        long before = System.nanoTime();
        double seconds = 0;
        double saved = 0;
        double duration = dials.shot().duration();
        while (!window.isClosing() && (duration == 0 || times.seconds() < duration)) {
            frame(seconds);
            // A hidden window, or a driver that ignores the swap interval, does not wait for the screen.
            LockSupport.parkNanos(before + SHORTEST_FRAME_NANOS - System.nanoTime());
            long now = System.nanoTime();
            seconds = (now - before) / 1e9;
            before = now;
            times.add(seconds);
            if (times.seconds() > saved + SAVE_EVERY_SECONDS) {
                saved = times.seconds();
                unlessItFails(() -> autosave.start(dials.kept(), game.player().saved()));
            }
        }
        return times;
    }

    /** {@code seconds} have passed since the last. */
    public void frame(double seconds) {
        // Asked first: waiting for the answer also brings in every event that the display still holds.
        size = window.size();
        input.poll().forEach(this::obey);
        outing.advance(map == null ? input.held() : Controls.NONE, seconds, size);
        if (map != null) {
            map.pan(input.held(), seconds);
        }
        Staging staging = outing.staging(outing.camera(size));
        renderer.present(
                staging,
                new Screen(
                        size.width(),
                        size.height(),
                        outing.follower.zoom(),
                        dials.shot().finish().lens(),
                        Focus.on(staging.effects().room(), staging.camera()),
                        panels()));
        window.swap();
        if (++frames % PREFETCH_EVERY_FRAMES == 0) {
            outing.scoutRound(staging);
            renderer.prefetch(staging, PREFETCH_PX);
        }
    }

    public Game game() {
        return game;
    }

    /** The framebuffer's, at the last frame. */
    Shot.Size size() {
        return size;
    }

    /** The canvas as it is now, without the HUD, through the camera or one that is made from it. */
    Picture picture(UnaryOperator<Camera> lookingElsewhere) {
        Staging staging = outing.staging(lookingElsewhere.apply(outing.camera(size)));
        return renderer.draw(staging, staging.camera().canvas());
    }

    List<Panel> panels() {
        Hints hints = input.isOnGamepad() ? Hints.GAMEPAD : Hints.KEYBOARD;
        if (map == null) {
            return outing.hud.overWalk(game, size, hints, dials.settings().guide());
        }
        return outing.hud.overMap(
                game.city(), map, size, hints, input.isOnGamepad() ? map.middle() : map.spotAt(window.pointer(), size));
    }

    private void obey(Command command) {
        switch (command) {
            case TURN_LEFT -> game.turn(-1);
            case TURN_RIGHT -> game.turn(1);
            case STRAIGHTEN -> game.straighten();
            case ZOOM_IN, ZOOM_OUT -> zoom(command == Command.ZOOM_IN);
            case ACT -> {
                if (map == null) {
                    game.offer().ifPresent(offer -> offer.take().run());
                } else {
                    travel(map.middle());
                }
            }
            case MAP ->
                map = map == null
                        ? new TravelMap(game.city(), game.player().footing().spot())
                        : null;
            case CLICK -> {
                if (map != null) {
                    travel(map.spotAt(window.pointer(), size));
                }
            }
            case TIME, WEATHER, SEASON, LOOK, LENS, CUTAWAY, PIXEL_LOCK, SMOOTH -> {
                game.tell(dials.turn(command));
                game.cutAway(dials.cutsAway());
            }
            case GUIDE -> dials.toggleGuide();
            case FULL_SCREEN -> {
                window.toggleFullScreen();
                dials.fullScreen(window.isFullScreen());
            }
            case SCREENSHOT -> unlessItFails(this::screenshot);
            case CLOSE_MAP -> map = null;
            case BACK -> {
                if (map == null) {
                    window.askToClose();
                }
                map = null;
            }
        }
    }

    private void travel(Spot to) {
        if (game.travel(to)) {
            map = null;
        }
    }

    private void zoom(boolean in) {
        if (map != null) {
            map.zoom(in);
        } else {
            dials.zoom(in);
        }
    }

    private void screenshot() {
        Path file = Path.of("rowhome-"
                + LocalDateTime.now(ZoneId.systemDefault())
                        .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS", Locale.ROOT))
                + ".png");
        AtomicFile.write(
                file,
                out -> out.write(
                        Png.encode(picture(UnaryOperator.identity()), (int) outing.follower.zoom(), likeTheView())));
        game.tell("saved " + file);
    }

    /** The options with which {@code render} draws much the same picture. */
    private Map<String, String> likeTheView() {
        LatLon at = game.city()
                .summary()
                .transform()
                .toLatLon()
                .apply(game.player().footing().spot());
        Camera camera = outing.camera(size);
        Map<String, String> options = new TreeMap<>(dials.shot().options());
        options.keySet().removeAll(List.of("duration", "lens"));
        options.put("at", String.format(Locale.ROOT, "%.6f,%.6f", at.lat(), at.lon()));
        options.put("yaw", String.valueOf(camera.angle().yawDegrees()));
        options.put("pitch", String.valueOf(camera.angle().pitchDegrees()));
        options.put(
                "density",
                String.valueOf((double) Grid.TEXELS_PER_METRE
                        / (1 << camera.projection().level())));
        return options;
    }

    /** A full disk is no reason to end the walk. */
    private void unlessItFails(Runnable writing) {
        try {
            writing.run();
        } catch (InputException e) {
            game.tell(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        try (window;
                renderer;
                outing) {
            autosave.finish(dials.kept(), game.player().saved());
        }
    }
}
