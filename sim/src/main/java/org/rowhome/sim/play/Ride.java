package org.rowhome.sim.play;

import org.rowhome.citygen.model.room.TrainFigure;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.Actor;

/** A train journey: the train comes in, leaves with the player, comes in at the next station, and leaves without. */
record Ride(Station from, Station to, double start) {
    private static final double LEG_SECONDS = 1.3;
    private static final int TUNNEL_TEXELS = 700;

    private double legs(double now) {
        return (now - start) / LEG_SECONDS;
    }

    boolean isAboard(double now) {
        return legs(now) >= 1 && legs(now) < 3;
    }

    boolean hasCrossed(double now) {
        return legs(now) >= 2;
    }

    boolean isOver(double now) {
        return legs(now) >= 4;
    }

    Actor train(double now) {
        Station here = hasCrossed(now) ? to : from;
        double past = legs(now) % 2 - 1;
        double along = past * Math.abs(past) * TUNNEL_TEXELS;
        return new Actor(
                new TrainFigure(here),
                here.axes().alongX() * along,
                0,
                here.axes().alongZ() * along);
    }
}
