/** Audits that walk a city, without drawing it. */
@NullMarked
package org.rowhome.sim.audit;

import org.jspecify.annotations.NullMarked;
