/** Being indoors: what is cut away, what is drawn in its place, and how the rest of the city fades. */
@NullMarked
package org.rowhome.sim.room;

import org.jspecify.annotations.NullMarked;
