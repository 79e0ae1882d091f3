package org.rowhome.citygen;

/** How much of a city is planned. Each adds to the one before, and changes nothing in it. */
public enum Layers {
    /** The ground, streets and buildings. */
    BUILT,
    /** Also trees and street furniture. */
    FURNISHED,
    /** Also the cars' timetable. */
    ALL
}
