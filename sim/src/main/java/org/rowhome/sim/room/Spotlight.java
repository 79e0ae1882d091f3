package org.rowhome.sim.room;

import java.util.List;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/**
 * The room that a picture is about. It is lit by its own lamps, and all else fades with distance from it.
 *
 * @param revealedTexels how far from the entrance the lights have come on
 * @param dimming of the outside, from 0 to 1
 */
public record Spotlight(
        Shape outline,
        int floorPx,
        int ceilingPx,
        Spot entrance,
        List<Spot> lamps,
        double revealedTexels,
        double dimming) {}
