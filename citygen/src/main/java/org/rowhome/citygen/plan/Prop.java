package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;

/** Something small that stands at one spot. */
public record Prop(long id, Kind kind, Spot at, int heightPx) implements Thing {
    /** What it is, and how far it reaches from its spot. */
    public enum Kind {
        TREE(64);

        private final int reachTexels;

        Kind(int reachTexels) {
            this.reachTexels = reachTexels;
        }
    }

    @Override
    public Box bounds() {
        return new Box(at.x(), 0, at.z(), at.x(), heightPx + kind.reachTexels, at.z()).widened(kind.reachTexels);
    }
}
