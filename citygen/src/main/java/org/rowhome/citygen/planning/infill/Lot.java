package org.rowhome.citygen.planning.infill;

import org.locationtech.jts.geom.Polygon;

/** An invented building's outline, on whole texels. */
public record Lot(long id, Polygon outline, int storeys, boolean shop) {}
