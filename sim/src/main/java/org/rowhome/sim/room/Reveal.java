package org.rowhome.sim.room;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.Actor;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;

/** The timing of a room's lights coming on, and going off again when it is left. */
public final class Reveal {
    private static final double DIM_SECONDS = 0.6;
    private static final double WAVE_SECONDS = 0.7;
    private static final int STEPS = 8;

    private @Nullable Visit shown;
    private @Nullable FloorPlan plan;
    private boolean open;
    private double wave;
    private double dimming;

    /** Shows a visit, or the street, with no animation. */
    public void arrive(@Nullable Visit visit) {
        show(visit);
        open = visit != null;
        wave = open ? 1 : 0;
        dimming = wave;
    }

    public void update(@Nullable Visit visit, Map<Long, Integer> heightsPx, double seconds) {
        if (visit != null && !visit.equals(shown)) {
            boolean sameBuilding = shown != null && shown.place().equals(visit.place());
            open &= sameBuilding;
            wave = sameBuilding ? wave : 0;
            show(visit);
        }
        if (visit != null) {
            open |= visit.isOpen(heightsPx);
            // Below ground there is no outside to fade.
            dimming = visit.place() instanceof Station ? 1 : Math.min(1, dimming + seconds / DIM_SECONDS);
            wave = open ? Math.min(1, wave + seconds / WAVE_SECONDS) : 0;
        } else if (shown != null) {
            dimming = Math.max(0, dimming - seconds / DIM_SECONDS);
            wave = Math.min(wave, dimming);
            if (dimming == 0 || shown.place() instanceof Station) {
                arrive(null);
            }
        }
    }

    public Cuts cuts(Map<Long, Integer> heightsPx) {
        return shown == null || !open ? new Cuts(heightsPx) : shown.open(heightsPx);
    }

    public List<Actor> actors(ViewAngle angle, int frame) {
        if (shown == null || plan == null) {
            return List.of();
        }
        return open ? shown.actors(angle, plan, frame) : List.of(shown.walls(angle));
    }

    public @Nullable Spotlight spotlight() {
        return shown == null ? null : shown.spotlight(Math.floor(wave * STEPS) / STEPS, dimming);
    }

    public Optional<FloorPlan> plan() {
        return Optional.ofNullable(plan);
    }

    private void show(@Nullable Visit visit) {
        shown = visit;
        plan = visit == null ? null : visit.place().floor(visit.storey());
    }
}
