package org.rowhome.citygen.room;

import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/** Somewhere with walls round it that can be walked in. */
public sealed interface Indoors permits Interior, Station {
    Shape outline();

    Axes axes();

    Storeys storeys();

    FloorPlan floor(int storey);

    /** Just inside the way in. */
    Spot entrance();

    /** A free spot some way in, on any storey. */
    Spot standingRoom();
}
