package org.rowhome.viewer;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.StreetLife;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.colour.ColourTable;
import org.rowhome.renderer.light.RoomField;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;
import org.rowhome.sim.play.Controls;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/**
 * Works out, on a thread of its own, what the frames will soon ask for: the plan's cells, the street life and the ground
 * just beyond the view, and the colours of a lit room. It only fills caches, so a frame that comes first does the work
 * itself.
 */
final class Scout implements AutoCloseable {
    private static final int AHEAD_TEXELS = 400;
    private static final int EVERY_TEXELS = 48;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("scout").daemon().factory());
    private final City city;
    private final Terrain terrain;
    private CompletableFuture<Void> trip = CompletableFuture.completedFuture(null);
    private Spot last = new Spot(Integer.MAX_VALUE, 0);
    private boolean rehearsed;

    Scout(City city, Terrain terrain) {
        this.city = city;
        this.terrain = terrain;
    }

    /** Never waits. {@code moment} is null for empty streets. */
    void lookAround(Footing player, Staging staging, @Nullable Moment moment) {
        Camera camera = staging.camera();
        if (trip.isDone() && player.distance(last) > EVERY_TEXELS) {
            last = player.spot();
            Envelope area = StreetLife.area(camera);
            area.expandBy(AHEAD_TEXELS);
            trip = CompletableFuture.runAsync(
                    () -> {
                        terrain.prepare(player);
                        ColourTable.of(city.style(), staging.mood(), true);
                        city.blocks(area);
                        if (moment != null) {
                            new Life(city)
                                    .actors(area, moment, camera.projection().level(), Cuts.NONE);
                        }
                        rehearsed = rehearsed || rehearseRoom(player, camera);
                    },
                    thread);
        }
    }

    /** Loads and compiles the code for rooms, which would otherwise take a frame's time at the first doorstep. */
    private boolean rehearseRoom(Footing player, Camera camera) {
        Optional<Indoors> nearest = Entrances.nearest(city, player.spot());
        nearest.ifPresent(place -> {
            Game game = new Game(
                    city, new Terrain(city), Footing.in(place, 0, place.standingRoom()), camera.angle(), 0, true);
            game.update(new Controls(1, 0, false, 0, 0), 0.01);
            game.actors(List.of())
                    .forEach(actor -> actor.figure().mesh(camera.projection().level()));
            Optional.ofNullable(game.reveal().spotlight()).map(RoomField::of).ifPresent(RoomField::distances);
        });
        return nearest.isPresent();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
