/** People and vehicles, as a function of the city and the moment alone. Nothing is stepped, so any clock costs the same. */
@NullMarked
package org.rowhome.sim.life;

import org.jspecify.annotations.NullMarked;
