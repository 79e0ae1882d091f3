/** Roof coverings, and the stamps of what stands on roofs. */
@NullMarked
package org.rowhome.citygen.art.roof;

import org.jspecify.annotations.NullMarked;
