package org.rowhome.citygen.planning.infill;

/** Which land is built on. */
public enum InfillMode {
    /** Only land that is evidently unmapped. */
    AUTO,
    /** Every free street frontage. */
    ON,
    OFF
}
