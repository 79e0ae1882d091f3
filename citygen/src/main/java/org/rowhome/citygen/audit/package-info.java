/** The invariants of a city, as {@code rowhome check} tests them. */
@NullMarked
package org.rowhome.citygen.audit;

import org.jspecify.annotations.NullMarked;
