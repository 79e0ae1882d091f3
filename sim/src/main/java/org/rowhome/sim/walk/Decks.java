package org.rowhome.sim.walk;

import org.rowhome.citygen.plan.Bridge;

/** The walking surface of bridges. */
public final class Decks {
    private Decks() {}

    /** NaN beside the deck. */
    public static double heightPx(Bridge bridge, double x, double z) {
        double best = Double.NaN;
        double nearest = 0;
        for (int i = 1; i < bridge.centre().size(); i++) {
            Barrier centre =
                    Barrier.of(bridge.centre().spot(i - 1), bridge.centre().spot(i), bridge.widthTexels() / 2.0);
            if (centre.gap(x, z) < nearest) {
                nearest = centre.gap(x, z);
                best = bridge.heightsPx().get(i - 1)
                        + centre.share(x, z)
                                * (bridge.heightsPx().get(i)
                                        - bridge.heightsPx().get(i - 1));
            }
        }
        return best;
    }
}
