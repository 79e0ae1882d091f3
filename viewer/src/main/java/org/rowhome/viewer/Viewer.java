package org.rowhome.viewer;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.Renderer;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.StreetLife;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.present.Focus;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.present.Screen;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Actor;
import org.rowhome.sim.play.Controls;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.play.Starts;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;
import org.rowhome.viewer.hud.Hud;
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
    private final Memory memory;
    private final Game game;
    private final Hud hud;
    private final Follower follower = new Follower();
    private Settings settings;
    private Shot shot;
    private Mood mood;
    private @Nullable TravelMap map;
    private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);
    private Shot.Size size;
    private long frames;

    private Viewer(Window window, Renderer renderer, City city, Shot typed, Memory memory) {
        this.window = window;
        this.renderer = renderer;
        this.memory = memory;
        input = new Input(window);
        size = window.size();
        settings = memory.settings();
        settings = typed.options().containsKey("density") ? settings.withZoom(-typed.level()) : settings;
        settings =
                settings.withSwitches(typed.smoothCamera(settings.smooth()), settings.guide(), settings.fullScreen());
        shot = settings.under(typed).facing(city);
        mood = Mood.of(city, shot);
        game = start(city, shot, memory.player(city));
        hud = new Hud(Entrances.home(city).orElse(null));
        if (settings.fullScreen()) {
            window.toggleFullScreen();
        }
    }

    /** The window and the shaders are made while the city loads. */
    public static Viewer open(Supplier<City> source, Shot shot, Memory memory) {
        if (shot.framing().isFramed()) {
            throw new OptionException(
                    Stream.of("only", "frame", "fit")
                            .filter(shot.options()::containsKey)
                            .findFirst()
                            .orElse("fit"),
                    "frames a picture; a walk follows the player");
        }
        CompletableFuture<City> city = CompletableFuture.supplyAsync(source);
        int scale = shot.options().containsKey("scale") ? shot.scale() : DEFAULT_SCALE;
        Window window =
                Window.open("Rowhome", shot.size().width() * scale, shot.size().height() * scale);
        try {
            return new Viewer(window, new Renderer(), Futures.await(city), shot, memory);
        } catch (RuntimeException e) {
            window.close();
            throw e;
        }
    }

    private static Game start(City city, Shot shot, Optional<Player.Saved> saved) {
        Terrain terrain = new Terrain(city);
        Footing start = shot.inside()
                ? Starts.inside(city, Gazetteer.find(city, shot.at()))
                : shot.at() != null
                        ? Starts.onSidewalk(city, terrain, Gazetteer.find(city, shot.at()), shot.angle())
                        : saved.flatMap(player -> Starts.resumed(city, terrain, player))
                                .orElseGet(() -> Starts.atHome(city, terrain, shot.angle()));
        Game game = new Game(city, terrain, start, shot.angle(), shot.clock(), shot.cutaway() != Shot.Cutaway.OFF);
        saved.ifPresent(game::restore);
        return game;
    }

    /** Until the window is closed, or for the shot's duration if it has one. */
    public FrameTimes run() {
        FrameTimes times = new FrameTimes();
        long before = System.nanoTime();
        double seconds = 0;
        double saved = 0;
        while (!window.isClosing() && (shot.duration() == 0 || times.seconds() < shot.duration())) {
            frame(seconds);
            // A hidden window, or a driver that ignores the swap interval, does not wait for the screen.
            LockSupport.parkNanos(before + SHORTEST_FRAME_NANOS - System.nanoTime());
            long now = System.nanoTime();
            seconds = (now - before) / 1e9;
            before = now;
            times.add(seconds);
            if (times.seconds() > saved + SAVE_EVERY_SECONDS) {
                saved = times.seconds();
                unlessItFails(this::saveMeanwhile);
            }
        }
        return times;
    }

    /** {@code seconds} have passed since the last. */
    public void frame(double seconds) {
        // Asked first: waiting for the answer also brings in every event that the display still holds.
        size = window.size();
        input.poll().forEach(this::obey);
        game.liveIn(shot.life() ? StreetLife.moment(mood) : null);
        game.update(map == null ? input.held() : Controls.NONE, seconds);
        if (map != null) {
            map.pan(input.held(), seconds);
        }
        follower.update(
                game, Math.max(1, Math.round(size.height() / (float) shot.size().height())), settings.zoom(), seconds);
        Staging staging = staging(camera());
        List<Panel> panels = map == null
                ? Stream.concat(hud.overWalk(game, size).stream(), Stream.of(hud.guide(size, settings.guide())))
                        .toList()
                : hud.overMap(game.city(), map, size, window.pointer());
        renderer.present(
                staging,
                new Screen(
                        size.width(),
                        size.height(),
                        follower.zoom(),
                        shot.finish().lens(),
                        Focus.on(staging.effects().room(), staging.camera()),
                        panels));
        window.swap();
        if (++frames % PREFETCH_EVERY_FRAMES == 0) {
            renderer.prefetch(staging, PREFETCH_PX);
        }
    }

    public Game game() {
        return game;
    }

    /** The canvas as it is now, without the HUD, through the camera or one that is made from it. */
    Picture picture(UnaryOperator<Camera> lookingElsewhere) {
        Staging staging = staging(lookingElsewhere.apply(camera()));
        return renderer.draw(staging, staging.camera().canvas());
    }

    private Camera camera() {
        return follower.camera(game.orbit().angle(), Math.max(0, -settings.zoom()), size, settings.smooth());
    }

    private Staging staging(Camera camera) {
        Mood now = mood.at(game.clock());
        List<Actor> life = shot.life() ? StreetLife.seenBy(camera, game.city(), now, game.cuts()) : List.of();
        return new Staging(
                game.city(),
                camera,
                game.cuts(),
                now,
                game.actors(life),
                Effects.NONE.in(game.reveal().spotlight()));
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
            case TIME -> cycle("time", "15:00", "18:00", "19:30", "23:00", "06:30", "09:00", "12:00");
            case WEATHER -> cycle("weather", "clear", "cloudy", "rain", "snow");
            case SEASON -> cycle("season", "summer", "autumn", "winter", "spring");
            case LOOK -> cycle("look", "cel", "palette", "sphere");
            case LENS -> set("lens", shot.finish().lens().isOn() ? "off" : "on");
            case CUTAWAY -> set("cutaway", shot.cutaway() == Shot.Cutaway.OFF ? "on" : "off");
            case PIXEL_LOCK -> togglePixelLock();
            case SMOOTH -> {
                settings = settings.withSwitches(!settings.smooth(), settings.guide(), settings.fullScreen());
                game.tell("smooth camera " + (settings.smooth() ? "on" : "off"));
            }
            case GUIDE -> settings = settings.withSwitches(settings.smooth(), !settings.guide(), settings.fullScreen());
            case FULL_SCREEN -> {
                window.toggleFullScreen();
                settings = settings.withSwitches(settings.smooth(), settings.guide(), window.isFullScreen());
            }
            case SCREENSHOT -> unlessItFails(this::screenshot);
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
            settings = settings.withZoom(settings.zoom() + (in ? 1 : -1));
        }
    }

    /** The first value is the option's default. */
    private void cycle(String option, String... values) {
        set(
                option,
                values[(List.of(values).indexOf(shot.options().getOrDefault(option, values[0])) + 1) % values.length]);
    }

    private void set(String option, String value) {
        settings = settings.with(option, value);
        use(shot.with(option, value), option + " " + value);
    }

    /** A demonstration, and so not kept. */
    private void togglePixelLock() {
        boolean locked = shot.finish().debug() != Finish.Debug.UNLOCKED;
        use(shot.with("debug", locked ? "unlocked" : "none"), "pixel lock " + (locked ? "off" : "on"));
    }

    private void use(Shot changed, String news) {
        shot = changed;
        mood = Mood.of(game.city(), shot);
        game.cutAway(shot.cutaway() != Shot.Cutaway.OFF);
        game.tell(news);
    }

    private void screenshot() {
        Path file = Path.of("rowhome-"
                + LocalDateTime.now(ZoneId.systemDefault())
                        .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS", Locale.ROOT))
                + ".png");
        AtomicFile.write(file, out -> out.write(Png.encode(picture(UnaryOperator.identity()), (int) follower.zoom())));
        game.tell("saved " + file);
    }

    /** A full disk is no reason to end the walk. */
    private void unlessItFails(Runnable writing) {
        try {
            writing.run();
        } catch (InputException e) {
            game.tell(String.valueOf(e.getMessage()));
        }
    }

    /** Off this thread, which must not wait for the disk. A failure comes to light at the next call. */
    private void saveMeanwhile() {
        CompletableFuture<Void> before = saving;
        Settings kept = settings;
        Player.Saved player = game.player().saved();
        saving = before.handleAsync((done, failed) -> {
            memory.keep(kept);
            memory.keep(game.city(), player);
            return null;
        });
        if (before.isDone()) {
            Futures.await(before);
        }
    }

    @Override
    public void close() {
        try (window;
                renderer) {
            saving = saving.exceptionally(failed -> null);
            saveMeanwhile();
            Futures.await(saving);
        }
    }
}
