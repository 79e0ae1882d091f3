package org.rowhome.ingest.feature;

/** What the ground is paved with. */
public enum Surface {
    ASPHALT,
    CONCRETE,
    SETTS,
    BRICK,
    PAVERS,
    GRAVEL,
    EARTH,
    GRASS
}
