/** One person's walk through a city, as plain logic that is given the time and the controls. */
@NullMarked
package org.rowhome.sim.play;

import org.jspecify.annotations.NullMarked;
