/** Where a body can stand, and how it moves among walls, props and stairs. */
@NullMarked
package org.rowhome.sim.walk;

import org.jspecify.annotations.NullMarked;
