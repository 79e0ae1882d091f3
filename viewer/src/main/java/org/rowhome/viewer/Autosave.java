package org.rowhome.viewer;

import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.play.Player;

/** Keeps the settings and the player, on another thread, since a frame must not wait for the disk. */
final class Autosave {
    private final Memory memory;
    private final City city;
    private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);

    Autosave(Memory memory, City city) {
        this.memory = memory;
        this.city = city;
    }

    /** A failure comes to light at the next call. */
    void start(Settings settings, Player.Saved player) {
        CompletableFuture<Void> before = saving;
        saving = before.handleAsync((done, failed) -> {
            memory.keep(settings);
            memory.keep(city, player);
            return null;
        });
        if (before.isDone()) {
            Futures.await(before);
        }
    }

    /** Waits, and fails only if this last save does. */
    void finish(Settings settings, Player.Saved player) {
        saving = saving.exceptionally(failed -> null);
        start(settings, player);
        Futures.await(saving);
    }
}
