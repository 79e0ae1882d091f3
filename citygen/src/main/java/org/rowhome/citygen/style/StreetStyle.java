package org.rowhome.citygen.style;

import java.util.Map;
import org.rowhome.ingest.feature.WayKind;

/** Street sections. {@code widthMetres} is between curbs, for a street whose width and lanes are not mapped. */
public record StreetStyle(
        Map<WayKind, Double> widthMetres,
        double laneMetres,
        double narrowestMetres,
        double sidewalkMetres,
        double cornerRadiusMetres,
        double treeSpacingMetres) {}
