package org.rowhome.citygen.style;

import java.util.List;

/** A kind of building. The lists name ramps, one of which is picked for each building. */
public record BuildingType(
        double maxHeightMetres,
        double maxAreaSquareMetres,
        int storeyPx,
        int bayTexels,
        int windowTexels,
        List<String> walls,
        List<String> trim,
        List<String> paint,
        List<String> roofs) {}
