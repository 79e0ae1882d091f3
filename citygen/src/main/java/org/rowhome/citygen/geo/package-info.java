/** Plan geometry: X east and Z south along the street grid in whole texels, and H up in whole pixels. */
@NullMarked
package org.rowhome.citygen.geo;

import org.jspecify.annotations.NullMarked;
