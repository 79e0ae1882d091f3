package org.rowhome.citygen.style;

import java.util.Map;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** Street sections. {@code widthMetres} is between curbs, for a street whose width and lanes are not mapped. */
public record StreetStyle(
        Map<WayKind, Double> widthMetres,
        double laneMetres,
        double parkingMetres,
        double bikeLaneMetres,
        boolean keepLeft,
        @RampKey String centreLine,
        Surface sidewalkSurface,
        double littleStreetMetres,
        Surface littleStreetSurface,
        Surface littleSidewalkSurface,
        double narrowestMetres,
        double sidewalkMetres,
        double cornerRadiusMetres) {
    /** Whether a carriageway is that of a little street. */
    public boolean isLittle(int widthTexels) {
        return widthTexels <= Grid.texels(littleStreetMetres);
    }
}
