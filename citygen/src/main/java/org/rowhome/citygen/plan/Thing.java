package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Box;

/** Something in the plan that has a mesh of its own. */
public sealed interface Thing permits Block, Bridge, Building, Carriageway, Prop, Street, Water {
    /** Unique in the city, and the same when unrelated parts of the map change. */
    long id();

    /** Holds the whole mesh at every level of detail, so that it can be culled without being built. */
    Box bounds();
}
