package org.rowhome.sim.cut;

import java.util.HashMap;
import java.util.Map;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.sim.Easing;

/** Animates cuts. Each thing covers its own range in the same time, so that a row comes down together. */
public final class Sweeps {
    public static final double DECISIONS_PER_SECOND = 12;
    public static final double FALL_SECONDS = 0.5;
    public static final double HOLD_SECONDS = 0.6;
    public static final double RISE_SECONDS = 0.9;

    private static final class Sweep {
        final int topPx;
        double fromPx;
        int toPx;
        double start;
        double seconds = 1;
        double lastWanted;

        Sweep(int topPx) {
            this.topPx = topPx;
            fromPx = topPx;
            toPx = topPx;
        }

        double heightPx(double now) {
            double share = Math.min(1, (now - start) / seconds);
            return fromPx + (toPx - fromPx) * (toPx < fromPx ? Easing.out(share) : Easing.inAndOut(share));
        }

        void aim(int targetPx, double now, double duration) {
            fromPx = heightPx(now);
            toPx = targetPx;
            start = now;
            seconds = duration;
        }
    }

    private final Map<Long, Sweep> sweeps = new HashMap<>();

    /** Starts lowering what is newly wanted, to land in {@code seconds}, and raising what has not been wanted for a while. */
    public void decide(Map<Long, Lowering> wanted, double now, double seconds) {
        wanted.forEach((id, lowering) -> {
            Sweep sweep = sweeps.computeIfAbsent(id, _ -> new Sweep(lowering.fromPx()));
            sweep.lastWanted = now;
            // A tree's height follows the sight line down but not up again, or it would bob with every step.
            if (lowering.thing() instanceof Prop ? lowering.toPx() < sweep.toPx : lowering.toPx() != sweep.toPx) {
                sweep.aim(lowering.toPx(), now, seconds);
            }
        });
        sweeps.values().removeIf(sweep -> sweep.toPx == sweep.topPx && now >= sweep.start + sweep.seconds);
        for (Sweep sweep : sweeps.values()) {
            if (sweep.toPx != sweep.topPx && now - sweep.lastWanted > HOLD_SECONDS) {
                sweep.aim(sweep.topPx, now, RISE_SECONDS);
            }
        }
    }

    /** Forgets all that moves, and has what is wanted down at once: for arriving somewhere. */
    public void land(Map<Long, Lowering> wanted, double now) {
        sweeps.clear();
        decide(wanted, now, 1);
        sweeps.values().forEach(sweep -> sweep.fromPx = sweep.toPx);
    }

    /** In whole pixels. */
    public Map<Long, Integer> heightsPx(double now) {
        Map<Long, Integer> heights = new HashMap<>(sweeps.size() * 2);
        sweeps.forEach((id, sweep) -> heights.put(id, (int) Math.round(sweep.heightPx(now))));
        return heights;
    }

    /** The height in whole pixels now, or {@link Cuts#UNCUT}. */
    public int heightPx(long id, double now) {
        Sweep sweep = sweeps.get(id);
        return sweep == null ? Cuts.UNCUT : (int) Math.round(sweep.heightPx(now));
    }

    /** The height at which a thing will come to rest, or {@link Cuts#UNCUT}. */
    public int landingPx(long id) {
        Sweep sweep = sweeps.get(id);
        return sweep == null || sweep.toPx == sweep.topPx ? Cuts.UNCUT : sweep.toPx;
    }
}
