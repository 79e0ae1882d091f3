/** Tiles that are placed: windows, doors, leaves. Slot 0 is the wall, 1 the trim and 2 the paint. */
@NullMarked
package org.rowhome.citygen.art.stamp;

import org.jspecify.annotations.NullMarked;
