/**
 * Draws up the city's traffic once, so that any clock can be read off it. Lanes are joined into routes from one edge of
 * the network to another, routes are divided into stations a car's length apart, and each car books the ticks of the
 * signal cycle at which it holds each station. No two bookings overlap, so no car runs through another.
 */
@NullMarked
package org.rowhome.citygen.planning.traffic;

import org.jspecify.annotations.NullMarked;
