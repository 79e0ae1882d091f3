package org.rowhome.sim.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Lowering;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.SightLine;
import org.rowhome.sim.cut.Sweeps;
import org.rowhome.sim.room.Reveal;
import org.rowhome.sim.room.Visit;
import org.rowhome.sim.walk.Footing;

/** Decides, twelve times a second, what is lowered for the player, and keeps the room that they are in. */
final class Cutaway {
    private static final double ENTER_SECONDS = 0.8;
    private static final double STAIRS_SECONDS = 0.25;

    private final Obstructions obstructions;
    private final Sweeps sweeps = new Sweeps();
    private final Reveal reveal = new Reveal();
    private Map<Long, Integer> heightsPx = Map.of();
    private @Nullable Visit visit;
    private double nextDecision;
    private boolean enabled = true;

    Cutaway(City city) {
        obstructions = new Obstructions(city);
    }

    /** Rooms are opened even when it is off. */
    void enable(boolean on) {
        enabled = on;
    }

    void decideAtOnce() {
        nextDecision = 0;
    }

    void arrive(Footing at, ViewAngle angle, double now) {
        visit = Visit.of(at).orElse(null);
        sweeps.land(wanted(List.of(at), angle), now);
        heightsPx = sweeps.heightsPx(now);
        reveal.arrive(visit);
    }

    /** {@code places} are where the player is, and then where they will soon be. */
    void update(List<Footing> places, ViewAngle destination, double now, double seconds) {
        Visit before = visit;
        visit = Visit.of(places.getFirst()).orElse(null);
        boolean entered = visit != null && !visit.equals(before);
        if (entered || now >= nextDecision) {
            sweeps.decide(
                    wanted(places, destination),
                    now,
                    !entered ? Sweeps.FALL_SECONDS : before == null ? ENTER_SECONDS : STAIRS_SECONDS);
            nextDecision = (Math.floor(now * Sweeps.DECISIONS_PER_SECOND) + 1) / Sweeps.DECISIONS_PER_SECOND;
        }
        heightsPx = sweeps.heightsPx(now);
        reveal.update(visit, heightsPx, seconds);
    }

    Cuts cuts() {
        return reveal.cuts(heightsPx);
    }

    Reveal reveal() {
        return reveal;
    }

    private Map<Long, Lowering> wanted(List<Footing> places, ViewAngle angle) {
        Map<Long, Lowering> found = new HashMap<>();
        for (Footing at : places) {
            SightLine feet = SightLine.from(at.x(), at.heightPx(), at.z(), angle);
            if (visit != null) {
                visit.findCuts(obstructions, feet, found);
            } else if (enabled) {
                obstructions.hiding(feet, found);
            }
        }
        return found;
    }
}
