package org.rowhome.citygen.plan;

import org.rowhome.citygen.style.BuildingType;

/** A wall's or roof's material, and the name of its ramp. */
public record Cladding(BuildingType.Material material, String ramp) {}
