package org.rowhome.sim.cut;

import org.rowhome.citygen.plan.Thing;

/** A thing that should come down, from its top to a height. */
public record Lowering(Thing thing, int fromPx, int toPx) {}
