package org.rowhome.citygen.planning.infill;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.ingest.feature.ShopKind;

/** An invented building's outline, on whole texels. */
public record Lot(
        long id, Polygon outline, int storeys, @Nullable ShopKind shop) {}
