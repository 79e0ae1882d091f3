/** People and vehicles, as figures that can stand anywhere. A heading of 0 degrees is east, and 90 south. */
@NullMarked
package org.rowhome.citygen.model.figure;

import org.jspecify.annotations.NullMarked;
