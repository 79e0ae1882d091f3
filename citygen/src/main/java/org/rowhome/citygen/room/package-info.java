/** What is inside a building, worked out on demand from its footprint. Positions are in the frame of its door's wall. */
@NullMarked
package org.rowhome.citygen.room;

import org.jspecify.annotations.NullMarked;
