package org.rowhome.ingest.feature;

/** The roof forms that Rowhome tells apart. */
public enum RoofShape {
    FLAT,
    GABLED,
    HIPPED,
    HALF_HIPPED,
    MANSARD,
    GAMBREL,
    SALTBOX,
    SKILLION,
    PYRAMIDAL,
    ROUND,
    CONE,
    ONION,
    DOME
}
