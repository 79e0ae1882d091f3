/** Plans the street network: widths, lanes, junctions and bridges. */
@NullMarked
package org.rowhome.citygen.planning.street;

import org.jspecify.annotations.NullMarked;
