/** Decides what is lowered so that a person can be seen. */
@NullMarked
package org.rowhome.sim.cut;

import org.jspecify.annotations.NullMarked;
