/** Surface art as data: small tiles of ramp offsets, which the renderer and the exports colour alike. */
@NullMarked
package org.rowhome.citygen.art;

import org.jspecify.annotations.NullMarked;
