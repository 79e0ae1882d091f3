package org.rowhome.viewer;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.StreetLife;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Actor;
import org.rowhome.sim.life.Moment;
import org.rowhome.sim.play.Controls;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.play.Starts;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;
import org.rowhome.viewer.hud.Hud;

/** All of a walk that needs no window: the game, its options, and the camera that follows it. */
final class Outing implements AutoCloseable {
    final Dials dials;
    final Game game;
    final Hud hud;
    final Follower follower = new Follower();
    private final Scout scout;

    Outing(City city, Shot typed, Memory memory) {
        dials = new Dials(city, memory.settings(), typed);
        Terrain terrain = new Terrain(city);
        game = start(city, terrain, dials, memory.player(city));
        hud = new Hud(Entrances.home(city).orElse(null));
        scout = new Scout(city, terrain);
    }

    private static Game start(City city, Terrain terrain, Dials dials, Optional<Player.Saved> saved) {
        Shot shot = dials.shot();
        Footing start = shot.inside()
                ? Starts.inside(city, Gazetteer.find(city, shot.at()))
                : shot.at() != null
                        ? Starts.onSidewalk(city, terrain, Gazetteer.find(city, shot.at()), shot.angle())
                        : saved.flatMap(player -> Starts.resumed(city, terrain, player))
                                .orElseGet(() -> Starts.atHome(city, terrain, shot.angle()));
        Game game = new Game(city, terrain, start, shot.angle(), shot.clock(), dials.cutsAway());
        saved.ifPresent(game::restore);
        return game;
    }

    void advance(Controls held, double seconds, Shot.Size window) {
        game.liveIn(moment());
        game.update(held, seconds);
        follower.update(
                game,
                Follower.scale(window, dials.shot().size()),
                dials.settings().zoom(),
                seconds);
    }

    Camera camera(Shot.Size window) {
        Settings settings = dials.settings();
        return follower.camera(game.orbit().angle(), Math.max(0, -settings.zoom()), window, settings.smooth());
    }

    Staging staging(Camera camera) {
        Mood now = dials.mood().liveAt(game.clock());
        List<Actor> life = dials.shot().life() ? StreetLife.seenBy(camera, game.city(), now, game.cuts()) : List.of();
        return new Staging(
                game.city(),
                camera,
                game.cuts(),
                now,
                game.actors(life),
                Effects.NONE.in(game.reveal().spotlight()));
    }

    /** Never waits. */
    void scoutRound(Staging staging) {
        scout.lookAround(game.player().footing(), staging, moment());
    }

    private @Nullable Moment moment() {
        return dials.shot().life() ? StreetLife.moment(dials.mood()) : null;
    }

    @Override
    public void close() {
        scout.close();
    }
}
